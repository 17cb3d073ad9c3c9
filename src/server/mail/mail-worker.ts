import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { writeWhole } from '../data-folder.ts';
import { answer, yieldToTicks } from '../threads/answer.ts';

const TIMEOUT_MS = 20_000;
/** Strangers can have mail filed, and must not fill the disk with it. */
const MAX_FILES = 1000;
const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];

export interface Letter {
  readonly from: { readonly name: string; readonly address: string };
  readonly to: string;
  readonly subject: string;
  readonly text: string;
}

const tasks = {
  async send(letter: Letter, url: string) {
    const { password, hostname, searchParams } = new URL(url);
    // Left to itself, the library sends the password in the clear when the offer of STARTTLS is missing.
    const needsTls = password !== '' && !THIS_MACHINE.includes(hostname) && !searchParams.has('requireTLS');
    const tls = needsTls ? { requireTLS: true } : {};
    await createTransport({ url, ...tls, connectionTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS }).sendMail(letter);
  },
  async file(letter: Letter, folder: string) {
    const { message } = await createTransport({ streamTransport: true, buffer: true, newline: 'windows' }).sendMail(
      letter,
    );
    const name = join(folder, `${new Date().toISOString().replaceAll(':', '')}-${randomUUID().slice(0, 8)}`);
    writeWhole(`${name}.eml`, message as Buffer);
    const filed = readdirSync(folder).filter((each) => each.endsWith('.eml'));
    for (const old of filed.sort().slice(0, -MAX_FILES)) rmSync(join(folder, old), { force: true });
  },
};
export type MailTasks = typeof tasks;

yieldToTicks();
answer(tasks);
