import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { HostError } from '../../server/host-error.ts';
import { UsageError } from './errors.ts';
import type { SourceOptions } from './options.ts';

const LINE_FEED = 10;
const MAX_LINE_BYTES = 1 << 20;

async function* chunksOf(file: string | undefined): AsyncGenerator<Buffer> {
  try {
    yield* file === undefined ? process.stdin : createReadStream(file);
  } catch (error) {
    throw new UsageError(`cannot read ${file ?? 'standard input'}: ${(error as Error).message}`);
  }
}

/** The lines of a file or of standard input, in batches as they arrive, without a leading byte order mark. */
export async function* readLines(file: string | undefined): AsyncGenerator<string[]> {
  let count = 0;
  const fail = (reason: string): never => {
    throw new HostError(`${file ?? 'standard input'}: line ${count + 1}: ${reason}`);
  };
  const decode = (bytes: Buffer): string => {
    if (!isUtf8(bytes)) fail('the text is not UTF-8; save it in that encoding');
    return count++ === 0 ? new TextDecoder().decode(bytes) : bytes.toString();
  };
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunksOf(file)) {
    const lines: string[] = [];
    rest = Buffer.concat([rest, chunk]);
    for (let end = rest.indexOf(LINE_FEED); end >= 0; end = rest.indexOf(LINE_FEED)) {
      lines.push(decode(rest.subarray(0, end)));
      rest = rest.subarray(end + 1);
    }
    if (rest.length > MAX_LINE_BYTES) fail('a line may have 1 MiB at most');
    yield lines;
  }
  yield [decode(rest)];
}

export async function readText(file: string | undefined): Promise<string> {
  const batches: string[][] = [];
  for await (const lines of readLines(file)) batches.push(lines);
  return batches.flat().join('\n');
}

export const unescapeLines = (text: string): string => text.replaceAll('\\n', '\n');

/** The text of `-r`, `-f` or standard input. */
export async function readSource({ raw, file }: SourceOptions): Promise<string> {
  if (raw === undefined && file === undefined && process.stdin.isTTY)
    console.error('Type the names, then press Ctrl-D.');
  const text = raw === undefined ? await readText(file) : unescapeLines(raw);
  if (text.trim() !== '') return text;
  throw new UsageError(
    file === undefined ? 'no names: give them with -r, with -f or on standard input' : `${file} holds no names`,
  );
}
