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
  const fromFile = Object.entries(parse(text)).map(([variable, value]) => [variable.toUpperCase(), value]);
  return { ...Object.fromEntries(fromFile), ...process.env };
}
