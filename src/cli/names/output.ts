import { access, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { HostError } from '../../server/host-error.ts';

/** On a terminal, a control character in a name is shown rather than obeyed. */
export function visible(text: string, { isTTY }: { isTTY?: boolean } = process.stdout): string {
  return isTTY
    ? text.replace(/[^\P{Cc}\t\n]/gu, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`)
    : text;
}

export function print(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(visible(`${lines.join('\n')}\n`));
}

export const printJson = (value: unknown): void => print(JSON.stringify(value));

export const warn = (message: string): void => console.error(`arena: ${visible(message, process.stderr)}`);

/** Like `toFixed`, but an exact tie goes to the even digit, as it does in tswn. */
export function fixed(value: number, digits: number): string {
  const [, kept, lastDigit] = /^(.*(\d))\.?50{29}$/.exec(value.toFixed(digits + 30)) ?? [];
  return kept !== undefined && Number(lastDigit) % 2 === 0 ? kept : value.toFixed(digits);
}

/** A file that appears whole or not at all, and replaces another only if `force` is set. */
export class OutputFile {
  readonly #path: string;
  readonly #force: boolean;

  private constructor(path: string, force: boolean) {
    this.#path = path;
    this.#force = force;
  }

  /** Fails now, before any work is done, if the file could not be written later. */
  static async claim(path: string, force = false): Promise<OutputFile> {
    const file = new OutputFile(await realpath(path).catch(() => path), force);
    await access(dirname(file.#path), constants.W_OK).catch((error: Error) => file.#fail(error.message));
    const obstacle = await file.#obstacle();
    return obstacle === null ? file : file.#fail(obstacle);
  }

  async write(content: string | Uint8Array): Promise<void> {
    const draft = `${dirname(this.#path)}/.arena-${process.pid}-${Date.now()}.part`;
    try {
      await writeFile(draft, content, { flag: 'wx', flush: true });
    } catch (error) {
      await rm(draft, { force: true });
      this.#fail((error as Error).message);
    }
    const obstacle =
      (await this.#obstacle()) ?? (await rename(draft, this.#path).catch((error: Error) => error.message));
    if (obstacle) this.#fail(`${obstacle}; the result is in ${draft}`);
  }

  writeLines(lines: readonly string[]): Promise<void> {
    return this.write(lines.map((line) => `${line}\n`).join(''));
  }

  async #obstacle(): Promise<string | null> {
    try {
      if (!(await stat(this.#path)).isFile()) return 'it is not a regular file';
      return this.#force ? null : 'it exists already (--force replaces it)';
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === 'ENOENT' ? null : (error as Error).message;
    }
  }

  #fail(reason: string): never {
    throw new HostError(`cannot write ${this.#path}: ${reason}`);
  }
}
