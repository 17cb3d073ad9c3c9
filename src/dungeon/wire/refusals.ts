/** Why an action was not carried out, with words for the player. A refused action costs no game time. */
export const REFUSALS = {
  stale: 'Something happened first.',
  over: 'Your run is over.',
  fallen: 'You have fallen. A friend can revive you.',
  helpless: 'You cannot act yet.',
  blocked: 'The way is blocked.',
  noRoute: 'You know no way there.',
  gone: 'It is no longer there.',
  tooFar: 'That is too far away.',
  unseen: 'You cannot see that place.',
  noTarget: 'Choose a target.',
  cannot: 'That cannot be done with it.',
  notCarried: 'You do not carry that.',
  full: 'There is no room in the pack.',
  notReady: 'That is not ready yet.',
  spent: 'You have no casts of that left.',
  poor: 'You have too little gold.',
  noTrader: 'There is nobody here to trade with.',
  peace: 'Not in the village.',
  rested: 'You need no rest.',
  attended: 'You have a companion already.',
  foesNear: 'Not with a foe in sight.',
  explored: 'There is nothing more to explore here.',
  noStairs: 'You have not found the stairs down.',
} as const;

export type Refusal = keyof typeof REFUSALS;
