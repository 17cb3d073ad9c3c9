import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { parseToml } from '../../src/cli/names/input.ts';
import { Journal } from '../../src/cli/names/jobs/journal.ts';
import { configFromNumbers, configFromTable } from '../../src/names/ds3/config.ts';
import { checkName, parseListed } from '../../src/names/ds3/lines.ts';
import { InputError, inputOfLink, linkFragment, parseGroups, parseTestInput, runFight } from '../../src/names/index.ts';
import { HostError } from '../../src/server/host-error.ts';
import type { Target } from '../target.ts';

const FIGHT = { maxRounds: 300 };
const LINEUPS = [
  'Ann@red+axe\nBo@red\n\nCy@blue+剁手刀\nseed:7@!',
  'red\n Ann\n Bo+死亡笔记\n\nmario@!\ncovid@!\nlazy@!',
  '!test!\n!\n\nAnn+diy[48,40,36,37,38,39,40,317]{"sklIce":9,"fire":"2*3","heal":"4+9"}\nBo',
];
const ATTRIBUTES = [60, 60, 60, 60, 60, 60, 60, 300];
const MINION = { attrs: ATTRIBUTES, skills: { fire: 5 } };
const OVERLAY = {
  attrs: ATTRIBUTES,
  skills: { clone: '2*30', summon: 40, shadow: '20+20', zombie: 60, counter: 30, reflect: 30, reraise: 30, merge: 9 },
  weapon: 'axe',
  name_factor_enabled: false,
  shadow: MINION,
  summon: { ...MINION, skills: { sklfire1: 9, sklexplode: 5 }, inherit_owner_def_res: true },
  zombie: MINION,
};

export const lineup: Target = {
  refusals: [InputError],
  prepare(mutator) {
    const text = mutator.text(mutator.random.pick(LINEUPS));
    const isList = mutator.random.chance(0.3);
    return () => (isList ? parseGroups(text) : runFight(parseTestInput(text).lineup, FIGHT));
  },
};

export const overlay: Target = {
  refusals: [InputError],
  prepare(mutator) {
    const text = mutator.json(OVERLAY);
    return () => runFight(`Ann+ol:${text}\nBo+ol:${text}`, FIGHT);
  },
};

export const link: Target = {
  refusals: [InputError],
  prepare(mutator) {
    const text = mutator.text(`http://localhost/names${linkFragment(mutator.random.pick(LINEUPS))}&speed=2`, 2e6);
    return () => {
      const input = inputOfLink(text);
      if (input !== null) assert.equal(inputOfLink(linkFragment(input)), input);
      return input !== null;
    };
  },
};

export const list: Target = {
  refusals: [InputError],
  prepare(mutator) {
    const line = mutator.text(mutator.random.pick(['4400 5100.000 Ann@red', '-1.5\t.25 河童 2@blue'])).trim();
    return () => {
      const { figures, name } = parseListed(line, 2);
      assert(figures.every(Number.isFinite));
      checkName(name, 1);
    };
  },
};

const TOML =
  'threads = 2\nrun_dedup = true\n[single.fz]\nscore = 4400\n[pair]\nfc = { enabled = true, sieve = 8000 }\n';

export const config: Target = {
  refusals: [InputError, HostError],
  prepare(mutator) {
    const isToml = mutator.random.chance(0.7);
    const text = mutator.text(isToml ? TOML : `2\n${'4400 5100\n'.repeat(5)}${'1 8000\n'.repeat(3)}0 1\n`);
    return async () => (isToml ? configFromTable(await parseToml(text, 'config.toml')) : configFromNumbers(text));
  },
};

/** A journal refuses nothing: it gives what it can of a job, which then does the rest. */
export const journal: Target = {
  refusals: [],
  prepare(mutator) {
    const entries = [0, 2].map((first) => [first, first + 1].map((check) => [check, { wins: check }]));
    const bodies = mutator.some(
      entries.map((record) => JSON.stringify(record)),
      (_, at) => mutator.json(entries[at]),
    );
    const records = bodies.map((text) => {
      const record = Buffer.from(`        ${text}`);
      record.writeUInt32LE(record.length - 8);
      record.writeUInt32LE(crc32(record.subarray(8)), 4);
      return record;
    });
    const file = mutator.random.chance(0.3) ? mutator.bytes(Buffer.concat(records)) : Buffer.concat(records);
    return () => {
      const home = mkdtempSync(join(tmpdir(), 'arena-fuzz-'));
      process.env.XDG_STATE_HOME = home;
      try {
        const folder = join(home, 'arena/progress');
        mkdirSync(folder, { recursive: true });
        const digest = createHash('sha256').update('"job"').digest('hex').slice(0, 32);
        writeFileSync(join(folder, `${digest}.v1.${process.pid}`), file);
        const opened = new Journal('job');
        const recalled = [0, 1, 2, 3].filter((check) => opened.recall(check) !== undefined);
        opened.finish();
        return recalled.length > 0;
      } finally {
        rmSync(home, { recursive: true });
      }
    };
  },
};
