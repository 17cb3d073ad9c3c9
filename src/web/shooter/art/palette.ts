export const INK = '#0d0f22';
export const WHITE = '#ffffff';
export const GOLD = '#ffd23f';
export const HOT = '#ff4d6d';
export const GOOD = '#5df2a0';
export const MUTED = '#a9aed6';
export const STEEL = '#a3ace0';
export const SHIELD = '#8fe3ff';

/** None is near gold, which is always the player's own colour. */
const RIVALS = ['#ff5d73', '#3fc5ff', '#b583ff', '#4be3a4', '#ff8a4a', '#ff7ad9', '#7d93ff', '#dfe6f5', '#2fd9d0'];

export function colourOf(player: number, own: boolean): string {
  return own ? GOLD : RIVALS[player % RIVALS.length];
}

/** `colour` is `#rrggbb`. */
export function withAlpha(colour: string, alpha: number): string {
  return (
    colour +
    Math.round(alpha * 255)
      .toString(16)
      .padStart(2, '0')
  );
}

export function heavyFont(size: number): string {
  return `italic 900 ${size}px Inter, system-ui, sans-serif`;
}

/** At this health and below, a bar turns from `GOOD` to `HOT`. */
export const LOW_HEALTH = 30;
