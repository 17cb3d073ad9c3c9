import { Argument, Command } from 'commander';
import { wholeNumber } from '../src/cli/arguments.ts';
import { Runner } from './runner.ts';
import { TARGETS, type TargetName } from './targets.ts';

const NAMES = Object.keys(TARGETS) as TargetName[];
const SHOWN_LINES = 8;

const program = new Command('npm run fuzz --')
  .description('Feed each parser mutations of valid input, under a cap on memory and time.')
  .addArgument(new Argument('[target...]', 'all of them, if none is named').choices(NAMES))
  .option('--seconds <number>', 'for each target', wholeNumber(1, 86_400), 10)
  .option('--inputs <count>', 'for each target, instead of a time', wholeNumber(1, 2 ** 30))
  .option('--from <number>', "the first input's number; random by default", wholeNumber(0, 2 ** 31))
  .parse();
const { seconds, inputs, from = Math.floor(Math.random() * 2 ** 30) } = program.opts();

const runner = new Runner();
for (const target of program.args.length > 0 ? (program.args as TargetName[]) : NAMES) {
  // The first input waits for the seeds to be made, which is not counted.
  await runner.run(target, from, (done) => done < 1 && !inputs);
  const end = performance.now() + seconds * 1000;
  const result = await runner.run(target, from, (done) => (inputs ? done < inputs : performance.now() < end));
  console.log(
    `${target.padEnd(14)} ${result.inputs} inputs, ${result.accepted} accepted, ${result.findings.length} findings`,
  );
  for (const { number, fault, changes, count } of result.findings) {
    const lines = [...fault.split('\n').slice(0, SHOWN_LINES), ...changes.slice(0, SHOWN_LINES)];
    console.log(`  ${count} like: npm run fuzz -- ${target} --from ${number} --inputs 1`);
    for (const line of lines) console.log(`    ${line.trim().slice(0, 200)}`);
    process.exitCode = 1;
  }
}
runner.close();
