// The bits of `Fighter.marks`: what other skills can see about a fighter.

// Ailments, which healing cures.
export const BERSERK = 1 << 0;
export const CHARMED = 1 << 1;
export const CURSED = 1 << 2;
export const BURNT = 1 << 3;
export const FROZEN = 1 << 4;
export const POISONED = 1 << 5;
export const SLOWED = 1 << 6;
export const AILMENTS = BERSERK | CHARMED | CURSED | BURNT | FROZEN | POISONED | SLOWED;

// Boons, which dispersing strips.
export const ACCUMULATED = 1 << 7;
export const CHARGING = 1 << 8;
export const HASTED = 1 << 9;
export const IRONCLAD = 1 << 10;
export const GROWN = 1 << 11;
export const SHIELDED = 1 << 12;
export const UPGRADED = 1 << 13;

// Marks that neither cure touches.
/** Skills have their stronger form: while charging, or for good with the Laurel Moon trophy. */
export const CHARGED = 1 << 14;
export const HIDDEN = 1 << 15;
export const LAZY = 1 << 16;
export const INFECTED = 1 << 17;
/** The body is used up and cannot be revived. */
export const CONSUMED = 1 << 18;
/** A summon is passing damage on to its owner at this moment. */
export const SHARING = 1 << 19;
/** Shared damage is reaching a fighter who has already left the field. */
export const DEPARTED = 1 << 20;
/** The hooks that follow this fighter's action are running, so a cure has to wait for them. */
export const WINDING_DOWN = 1 << 21;
export const CURE_PENDING = 1 << 22;
