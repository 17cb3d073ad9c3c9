import { once } from 'node:events';
import { showProgress } from '../progress-line.ts';

let hasReader = true;

/** A reader that has seen enough, as `head` has, ends the command, unless that has a file to write as well. */
export function watchOutput(writesFile: boolean): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') {
      console.error(`arena: cannot write the output: ${error.message}`);
      process.exit(1);
    }
    if (!writesFile) process.exit(0);
    hasReader = false;
  });
}

/** Waits for a slow reader. A failure is left to `watchOutput`. */
export async function outputTaken(): Promise<void> {
  if (hasReader && process.stdout.writableNeedDrain) await once(process.stdout, 'drain').catch(() => {});
}

/** On a terminal, a control character in a name is shown rather than obeyed. */
export function visible(text: string, { isTTY }: { isTTY?: boolean } = process.stdout): string {
  return isTTY
    ? text.replace(/[^\P{Cc}\t\n]/gu, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`)
    : text;
}

export function print(...lines: string[]): void {
  showProgress('');
  if (hasReader && lines.length > 0) process.stdout.write(visible(`${lines.join('\n')}\n`));
}

export const printJson = (value: unknown): void => print(JSON.stringify(value));

export function warn(message: string): void {
  showProgress('');
  console.error(`arena: ${visible(message, process.stderr)}`);
}
