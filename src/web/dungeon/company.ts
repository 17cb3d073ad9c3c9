import type { DungeonClient, KnownScene, PartyMember } from '../../dungeon/client/index.ts';

export const isHere = ({ place, depth, state }: PartyMember, scene: KnownScene): boolean =>
  state !== 'left' && depth === scene.depth && place === scene.name;

export const ownMember = ({ party, heroId }: DungeonClient) => party.find(({ id }) => id === heroId);

/** Those who can be walked up to. */
export const friendsHere = ({ party, heroId, scene }: DungeonClient): PartyMember[] =>
  party.filter((member) => member.id !== heroId && isHere(member, scene));

/** A watcher whose hero has left can still turn to the others. */
export const isOver = ({ ending, watching, party }: DungeonClient): boolean =>
  ending !== undefined && !(watching && ending.outcome === 'escaped' && party.some(({ state }) => state !== 'left'));
