import Database from 'better-sqlite3';
import { median } from '../figures.ts';
import type { Journal } from './journal.ts';
import type { Sample } from './server.ts';
import type { Whistle } from './shooter.ts';

const MB = 1e6;

/** A measure early and late in the soak, and how far it may rise. */
export interface Growth {
  readonly what: string;
  readonly early: number;
  readonly late: number;
  readonly allowed: number;
}

/**
 * The empty server is the sharp test, since no chance of who is playing blurs it. What it allows is for what V8
 * keeps beside its code, for tables that have a bound, and for threads that come and go.
 */
export function growthOf(loaded: readonly Sample[], [rested, ended]: readonly Sample[]): Growth[] {
  const half = loaded.length >> 1;
  const underLoad = (what: string, measure: 'heapBytes' | 'residentBytes') => {
    const [early, late] = [loaded.slice(0, half), loaded.slice(half)].map(
      (samples) => median(samples.map((sample) => sample[measure])) / MB,
    );
    return { what, early, late, allowed: 0.15 * early };
  };
  return [
    { what: 'Heap when empty, MB', early: rested.heapBytes / MB, late: ended.heapBytes / MB, allowed: 5 },
    { what: 'Handles when empty', early: rested.handles, late: ended.handles, allowed: 20 },
    underLoad('Heap under load, MB', 'heapBytes'),
    underLoad('Resident under load, MB', 'residentBytes'),
  ];
}

/** Each of these lists what is in the database more often than it happened. */
const DOUBLES = {
  'a match is stored twice': 'select key from matches group by seed, started_at, mode having count(*) > 1',
  "an account's totals differ from its history": `
    select account_id from careers
    where games != (select count(*) from participations p where p.account_id = careers.account_id)
       or wins != (select total(won) from participations p where p.account_id = careers.account_id)`,
};

export function auditResults(file: string, whistles: readonly Whistle[], journal: Journal): void {
  const database = new Database(file);
  const parts = database.prepare<[string, number], { kills: number; deaths: number }>(
    'select kills, deaths from participations join matches on id = match_id where key = ? and account_id = ?',
  );
  for (const whistle of whistles) {
    const stored = parts.all(whistle.match, whistle.accountId);
    const agrees = (count: 'kills' | 'deaths') =>
      whistle.returned ? stored[0][count] >= whistle[count] : stored[0][count] === whistle[count];
    if (stored.length === 1 && agrees('kills') && agrees('deaths')) journal.count('results found once, as seen');
    else journal.fault(`a client saw ${JSON.stringify(whistle)}, and the database has ${JSON.stringify(stored)}`);
  }
  for (const [fault, query] of Object.entries(DOUBLES)) {
    for (const found of database.prepare(query).pluck().all()) journal.fault(`${fault}: ${found}`);
  }
  if (database.pragma('integrity_check', { simple: true }) !== 'ok') journal.fault('the database is damaged');
  database.close();
}
