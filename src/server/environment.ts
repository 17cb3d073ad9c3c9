import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { HostError } from './host-error.ts';
import type { Environment } from './settings.ts';

/** The process's variables, over those of the file if there is one. */
export function readEnvironment(file = '.env'): Environment {
  if (!existsSync(file)) return process.env;
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw new HostError(`${file} cannot be read as UTF-8 text: ${(error as Error).message}`);
  }
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const mistake = mistakeIn(line);
    if (mistake) throw new HostError(`${file}, line ${at + 1}: ${mistake}`);
  }
  const fromFile = Object.entries(parse(text)).map(([variable, value]) => [variable.toUpperCase(), value]);
  return { ...Object.fromEntries(fromFile), ...process.env };
}

/** What the parser would pass over or cut short without a word. */
function mistakeIn(line: string): string | undefined {
  if (!/^[^#=]*\bARENA_/i.test(line)) return undefined;
  if (Object.keys(parse(line)).length === 0) return 'write a setting as NAME=value';
  const isCut = /^[^=]*=\s*(?![\s'"`])[^#]*(?<!\s)#/.test(line);
  return isCut ? 'put a value that holds # in quotes, or a space before a comment' : undefined;
}
