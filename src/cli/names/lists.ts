import type { Target } from '../../names/batch/rating.ts';
import { InputError } from '../../names/input/errors.ts';
import { type Group, type Joiner, parseGroups, parseMembers } from '../../names/input/lists.ts';
import { HostError } from '../../server/host-error.ts';
import { UsageError, within } from './errors.ts';
import { readText } from './input.ts';

export async function readGroups(file: string, joiner: Joiner): Promise<Group[]> {
  const text = await readText(file);
  const groups = within(file, () => parseGroups(text, joiner));
  if (groups.length === 0) throw new UsageError(`${file} holds no names`);
  return groups;
}

function weightedTarget(table: unknown): Target {
  const { factor, players } = Object(table) as { factor?: unknown; players?: unknown };
  if (typeof factor !== 'number' || !(factor > 0 && factor < Infinity)) {
    throw new InputError('badInput', 'factor must be a number above 0');
  }
  if (
    !Array.isArray(players) ||
    players.length === 0 ||
    !players.every((name) => typeof name === 'string' && /^.*\S.*$/.test(name))
  ) {
    throw new InputError('badInput', 'players must be a list of names');
  }
  return { members: parseMembers(players, null), weight: factor };
}

async function readWeightedTargets(file: string): Promise<Target[]> {
  const [{ parse, TomlError }, text] = await Promise.all([import('smol-toml'), readText(file)]);
  try {
    const { targets } = parse(text);
    if (!Array.isArray(targets) || targets.length === 0) throw new HostError(`${file}: it has no [[targets]] table`);
    return targets.map((table, index) => within(`${file}: target ${index + 1}`, () => weightedTarget(table)));
  } catch (error) {
    throw error instanceof TomlError
      ? new HostError(`${file}: line ${error.line}: ${error.message.split('\n', 1)[0]}`)
      : error;
  }
}

export async function readTargets(file: string, weighted = false): Promise<Target[]> {
  if (weighted) return readWeightedTargets(file);
  const groups = await readGroups(file, '+');
  if (groups.some(({ label }) => label === '[[targets]]'))
    throw new UsageError(`${file} holds weighted targets: add --target-factored`);
  return groups.map(({ members }) => ({ members, weight: null }));
}
