import { showProgress } from '../progress-line.ts';

/** On a terminal, a control character in a name is shown rather than obeyed. */
export function visible(text: string, { isTTY }: { isTTY?: boolean } = process.stdout): string {
  return isTTY
    ? text.replace(/[^\P{Cc}\t\n]/gu, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`)
    : text;
}

export function print(...lines: string[]): void {
  showProgress('');
  if (lines.length > 0) process.stdout.write(visible(`${lines.join('\n')}\n`));
}

export const printJson = (value: unknown): void => print(JSON.stringify(value));

export function warn(message: string): void {
  showProgress('');
  console.error(`arena: ${visible(message, process.stderr)}`);
}
