import type { ENGLISH } from './english.ts';

/** Where the game's language file has a key for a message, ours is the same. */
export type MessageKey = keyof typeof ENGLISH;

/** A template for every message. */
export type Texts = Readonly<Record<MessageKey, string>>;

/** What the Shopping Knife's bearer can buy, in the order of the attributes. */
export const PURCHASES = [
  'boughtAttack',
  'boughtDefence',
  'boughtSpeed',
  'boughtAgility',
  'boughtMagic',
  'boughtResistance',
  'boughtWisdom',
] as const satisfies readonly MessageKey[];

export type Tone = 'normal' | 'recover' | 'knockout' | 'damage' | 'statusExit';

const STATUS_EXITS: readonly MessageKey[] = [
  'sklAccumulateCancel',
  'sklAssassinateFailed',
  'sklBerserkEnd',
  'sklChargeCancel',
  'sklCharmEnd',
  'sklCurseEnd',
  'sklHasteEnd',
  'sklIceEnd',
  'sklIronCancel',
  'sklIronEnd',
  'sklPoisonEnd',
  'sklSlowEnd',
  'sklUpgradeCancel',
];

export function toneOf(key: MessageKey): Tone {
  if (key === 'recover') return 'recover';
  if (key === 'die') return 'knockout';
  if (key === 'damage' || key === 'damageNone' || key === 'sklHalfDamage') return 'damage';
  return STATUS_EXITS.includes(key) ? 'statusExit' : 'normal';
}

const EMOJI: Partial<Record<MessageKey, string>> = {
  damageNone: 'dmg0',
  sklAccumulated: 'accumulate',
  sklBerserkHit: 'berserk',
  sklCharmHit: 'charm',
  sklCounter: 'counter',
  sklCurseHit: 'curse',
  sklExchanged: 'exchange',
  sklHasteHit: 'haste',
  sklIceHit: 'ice',
  sklIrond: 'iron',
  sklPoisonHit: 'poison',
  sklReflect: 'reflect',
  sklReraise: 'revive',
  sklRevived: 'revive',
  sklSlowHit: 'slow',
  sklUpgraded: 'upgrade',
};

/** The name of the small picture that follows a sentence, if there is one. */
export function emojiOf(key: MessageKey, value: number | null): string | null {
  if (key === 'damage' && value !== null && value >= 120) return value >= 160 ? 'dmg160' : 'dmg120';
  return EMOJI[key] ?? null;
}
