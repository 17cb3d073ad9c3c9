import { homedir } from 'node:os';
import { z } from 'zod';
import { parseDuration } from '../duration.ts';

/** How a setting's text is read, and what to tell a host who got it wrong. */
export interface SettingType<T> {
  readonly schema: z.ZodType<T, string>;
  readonly expected: string;
}

export interface Declaration<T> {
  readonly variable: string;
  readonly type: SettingType<T>;
  /** As a host would write it. Absent: the setting is undefined unless set. */
  readonly fallback?: string | number;
  readonly meaning: string;
}

export type Declarations = Record<string, Declaration<unknown>>;

export function wholeNumber(min: number, max: number): SettingType<number> {
  return {
    schema: z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(min).max(max)),
    expected: `a whole number from ${min} to ${max}`,
  };
}

export function zeroOr(type: SettingType<number>): SettingType<number> {
  return { schema: z.union([wholeNumber(0, 0).schema, type.schema]), expected: `0 or ${type.expected}` };
}

/** Read as seconds. */
export function duration(min: string, max: string): SettingType<number> {
  const range = z
    .number()
    .min(parseDuration(min) ?? 0)
    .max(parseDuration(max) ?? 0);
  return {
    schema: z.string().transform(parseDuration).pipe(range),
    expected: `a duration from ${min} to ${max}`,
  };
}

export function choice<const T extends readonly [string, ...string[]]>(values: T): SettingType<T[number]> {
  return { schema: z.string().toLowerCase().pipe(z.enum(values)), expected: `one of ${values.join(', ')}` };
}

export const boolean: SettingType<boolean> = { schema: z.stringbool(), expected: 'true or false' };

/** For a value that may hold a secret. It is checked where it is used, since a mistake found here is quoted back. */
export const confidential = (expected: string): SettingType<string> => ({ schema: z.string(), expected });

export const text: SettingType<string> = { schema: z.string(), expected: 'text' };

/** No shell has seen a `~` that was written in `.env`, and a folder of that name is a trap. */
export const path: SettingType<string> = {
  schema: z.string().transform((given) => given.replace(/^~(?=$|[\\/])/, () => homedir())),
  expected: 'a path',
};

export const headerName: SettingType<string> = {
  schema: z
    .string()
    .toLowerCase()
    .regex(/^[a-z0-9-]+$/),
  expected: 'a header name such as X-Forwarded-For',
};

export const webAddress: SettingType<URL> = {
  schema: z.url({ protocol: /^https?$/ }).transform((text) => new URL(text)),
  expected: 'an http or https address',
};

export interface ListenAddress {
  /** Absent: every interface. */
  readonly host: string | undefined;
  readonly port: number;
}

const HOST_AND_PORT = /^(?:\[([\da-f:.]+)\]|([\w.-]*)):(\d{1,5})$/i;

export const listenAddress: SettingType<ListenAddress> = {
  schema: z
    .string()
    .regex(HOST_AND_PORT)
    .transform((text) => {
      const [, bracketed, plain, port] = HOST_AND_PORT.exec(text) ?? [];
      return { host: bracketed || plain || undefined, port: Number(port) };
    })
    .refine(({ port }) => port <= 65_535),
  expected: 'an address such as :8080 or 127.0.0.1:8080',
};
