import type { Layer } from '../../../dungeon/client/index.ts';
import { type Look, lookOf } from '../art/looks.ts';
import { type Drawing, spriteOf } from '../art/sprite.ts';
import './sprite.css';

const addresses = new Map<Drawing | string, string>();

export function addressOf(key: Drawing | string, make: () => HTMLCanvasElement): string {
  const address = addresses.get(key) ?? make().toDataURL();
  addresses.set(key, address);
  return address;
}

interface Props {
  look: string | Look;
  /** Chooses the stand-in for a look that has no picture. */
  layer?: Layer;
  /** Shows only its shape. */
  shadow?: boolean;
}

/** A look as an image. It says nothing, so put its name beside it. */
export function Sprite({ look, layer = 'item', shadow }: Props) {
  const { drawing } = typeof look === 'string' ? lookOf(look, layer) : look;
  const source = addressOf(drawing, () => spriteOf(drawing));
  return <img class={shadow ? 'sprite shadow' : 'sprite'} alt="" draggable={false} src={source} />;
}
