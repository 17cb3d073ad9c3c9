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
  // The parser passes over a line that it cannot read, which would leave a setting at its default unnoticed.
  const lines = text.split(/\r\n?|\n/);
  const broken = lines.findIndex((line) => /^[^#=]*\bARENA_/i.test(line) && Object.keys(parse(line)).length === 0);
  if (broken >= 0) throw new HostError(`${file}, line ${broken + 1}: write a setting as NAME=value`);

  const fromFile = Object.entries(parse(text)).map(([variable, value]) => [variable.toUpperCase(), value]);
  return { ...Object.fromEntries(fromFile), ...process.env };
}
