/** Who lives in the village. A person is a row of content, a routine, and the memory that the routine reads. */
import type { ActionSet, StandardMemory } from '../../autopilot/index.ts';
import type { Rows } from '../content/schema.ts';
import { ANIMAL, GUARD, KEEPER, type Person, TOWNSFOLK } from './routines.ts';

export interface Part {
  readonly routine: ActionSet<Person>;
  /** Everyone first appears in one of their `interesting_places`. Friends are the ids of rows. */
  readonly memory: StandardMemory;
}

type Listed = Pick<Rows<'monsters'>[number], 'id' | 'name' | 'look' | 'text' | 'says' | 'trades'> & Part;

/** Each talk gives the next of what they say, and they say it to each other too. */
// biome-ignore format: a table
export const PEOPLE: readonly Listed[] = [
  { id: 'innkeeper', name: 'innkeeper', text: 'Lets the bed, and knows who is for hire.',
    routine: KEEPER, memory: { interesting_places: ['tavern'] },
    says: [
      'The bed in the corner mends everything. It costs more each night, mind.',
      'Those at my tables will follow you down for a fee. They grow as you do, and mend with each new floor.',
      'Fallen, and no friend near? Call for help. You will wake up here, poorer and frailer.',
    ] },
  { id: 'shopkeeper', name: 'shopkeeper', text: 'Buys anything, and can name any potion or scroll.', trades: true,
    routine: KEEPER, memory: { interesting_places: ['store'] },
    says: [
      'What lies on the rugs is for sale. Open your pack, and I will make you an offer.',
      'I get new stock whenever you have been deeper.',
      'Buy a strange potion, and I tell you what it is for nothing.',
    ] },
  { id: 'guard', name: 'guard', text: 'Walks the same round of the store all day.',
    routine: GUARD, memory: { interesting_places: ['store'] },
    says: [
      'Fight in a doorway, and they must come at you one by one.',
      'A marked square is about to be struck. Be somewhere else.',
      'A sleeper takes a blow twice as hard. That is why I keep walking.',
    ] },
  { id: 'elder', name: 'elder', text: 'Went down once, and came back.',
    routine: TOWNSFOLK, memory: { home: 'cottage', friends: ['smith', 'farmer', 'child'], interesting_places: ['square'] },
    says: [
      'Resting heals nothing down there. Only new ground does.',
      'Stand still and think as long as you like. Nothing can hurt you until you act.',
      'There is no shame in the road home. The living score better than the dead.',
    ] },
  { id: 'smith', name: 'smith', text: 'Has more opinions than customers.',
    routine: TOWNSFOLK, memory: { friends: ['elder', 'fisher', 'bard'], interesting_places: ['square', 'tavern'] },
    says: [
      'Armour turns a blade, but fire, frost and lightning go straight through.',
      'If you find an anvil, spend your gold. You score what you find, not what you keep.',
    ] },
  { id: 'farmer', name: 'farmer', text: 'Is looking for the hen.',
    routine: TOWNSFOLK, memory: { home: 'farmhouse', friends: ['fisher', 'elder'], interesting_places: ['square'] },
    says: [
      'Dry grass burns, and so does whatever stands in it.',
      'Traps bite beasts as well as people. Lead them over one.',
    ] },
  { id: 'fisher', name: 'fisher', text: 'Smells of the pond.',
    routine: TOWNSFOLK, memory: { friends: ['farmer', 'smith'], interesting_places: ['square'] },
    says: [
      'Lightning strikes all who stand in the same water. Keep your feet dry.',
      'On fire? Get into water. Eels in it? Freeze it.',
    ] },
  { id: 'bard', name: 'bard', text: 'Is waiting for an ending worth a song.',
    routine: TOWNSFOLK, memory: { home: 'tavern', friends: ['smith', 'child'], interesting_places: ['tavern'] },
    says: [
      'They sing that the dragon cannot hold her ale. Take some with you.',
      'No ballad has only one hero. Invite a friend: you share every kill.',
    ] },
  { id: 'child', name: 'child', text: 'Is not allowed near the stairs.',
    routine: TOWNSFOLK, memory: { home: 'farmhouse', friends: ['dog', 'bard', 'farmer'], interesting_places: ['square'] },
    says: [
      'If I found a strange potion, I would throw it at a monster and watch.',
      'Can you push a monster into a chasm? I bet you can.',
    ] },
  { id: 'dog', name: 'dog', text: 'A good one.', says: ['Woof.'],
    routine: ANIMAL, memory: { friends: ['child', 'fisher'], interesting_places: ['square'] } },
  { id: 'cat', name: 'cat', text: 'Owns the cottage.', says: ['Mrrp.'],
    routine: ANIMAL, memory: { home: 'cottage', interesting_places: ['cottage'] } },
  { id: 'hen', name: 'hen', text: 'Is avoiding the farmer.', says: ['Cluck.'],
    routine: ANIMAL, memory: { home: ['square', 'nest'], interesting_places: ['square'] } },
];

/** For the rows of the game's content that are tagged `hireling`, while they wait for work. */
export const FOR_HIRE: Part = { routine: KEEPER, memory: { interesting_places: ['tavern'] } };
