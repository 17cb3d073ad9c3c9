import { printTable, spreadOf } from '../figures.ts';
import { jsonFrom } from '../shooter/program.ts';

const FLAGS = ['--expose-gc', '--min-semi-space-size=64', '--max-semi-space-size=64'];
const side = (team: string, size: number): string =>
  Array.from({ length: size }, (_, index) => `${team} ${index}`).join('\n');

/** Each runs in a process of its own. With a mode, the input is a group to score. */
const SERIES: Record<string, [warmUpFights: number, input: string, mode?: string]> = {
  '1v1': [200_000, 'alpha one\nbeta two'],
  '2v2': [100_000, `${side('ash', 2)}\n\n${side('oak', 2)}`],
  '10v10': [15_000, `${side('ash', 10)}\n\n${side('oak', 10)}`],
  Covid: [30_000, `covid@!\n\n${side('oak', 4)}`],
  Saitama: [30_000, `saitama@!\n\n${side('oak', 4)}`],
  Score: [100_000, 'alpha one', 'pp'],
};

export async function run(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, args] of Object.entries(SERIES)) {
    const bytes = await jsonFrom<number[]>(...FLAGS, 'bench/names/bytes-per-fight.mjs', ...args.map(String));
    rows.push([name, spreadOf(bytes, 1)]);
  }
  printTable(['Unrecorded fights', 'Bytes allocated a fight'], rows);
}
