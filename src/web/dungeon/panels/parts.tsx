/** Small pieces that the panels share. */

import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Description, type DungeonClient, type KnownScene, TERRAINS } from '../../../dungeon/client/index.ts';
import { formatNumber, t } from '../../shell/language.ts';
import { isPictured } from '../art/looks.ts';
import { regionOf } from '../art/regions.ts';
import { Site } from '../art/site.ts';
import { paintTerrain } from '../art/terrain.ts';
import { newCanvas, TILE } from '../art/texels.ts';
import { type Command, keyLabel, perform } from '../input/commands.ts';
import type { Run } from '../run.ts';
import { addressOf, Sprite } from './sprite.tsx';

/** The picture of anything that can be looked at, the ground included. */
export function Portrait({ look, scene }: { look: string; scene: KnownScene }) {
  if (isPictured(look) || !TERRAINS.some(({ id }) => id === look)) return <Sprite look={look} />;
  const make = () => {
    const site = new Site(regionOf(scene), 1, 0, (dx, dy) => (dx === 0 && dy === 0 ? look : 'floor'));
    const pen = newCanvas(TILE, TILE);
    if (look !== 'unknown') paintTerrain(site, look);
    pen.putImageData(site.image, 0, 0);
    return pen.canvas;
  };
  return <img class="sprite" alt="" src={addressOf(`${scene.region} ${scene.depth} ${look}`, make)} />;
}

export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Bar({ share, kind, children }: { share: number; kind: string; children?: ComponentChildren }) {
  const width = `${100 * Math.min(1, share || 0)}%`;
  return (
    <span class={`bar ${kind}`}>
      <span class="bar-lag" style={{ width }} />
      <span class="bar-fill" style={{ width }} />
      {children && <span class="bar-text">{children}</span>}
    </span>
  );
}

export function Key({ children }: { children: ComponentChildren }) {
  return <kbd class="for-keys">{children}</kbd>;
}

export function Tool({
  run,
  command,
  lit,
  name = t(command.name),
}: {
  run: Run;
  command: Command;
  lit?: boolean;
  name?: string;
}) {
  return (
    <button type="button" class={lit ? 'tool lit' : 'tool'} onClick={() => perform(run, command)}>
      {command.icon && <Icon path={command.icon} />}
      <span>{name}</span>
      <Key>{keyLabel(command)}</Key>
    </button>
  );
}

/** An amount of gold. */
export function Price({ gold }: { gold: number }) {
  return (
    <span class="purse">
      <Sprite look="gold" />
      {formatNumber(gold)} <span class="unseen">{t('gold')}</span>
    </span>
  );
}

/** The picture of something to use, with a mark if nobody knows what it is. */
export function Ware({ look, unknown }: { look: string; unknown?: boolean }) {
  return (
    <>
      <Sprite look={look} />
      {unknown && (
        <b class="unknown" aria-hidden="true">
          ?
        </b>
      )}
    </>
  );
}

/** What the server tells of a thing, once it has answered. */
export function useDescription(client: DungeonClient, thing: { readonly id: number }): Description | undefined {
  const [answer, setAnswer] = useState<{ id: number; description: Description | undefined }>();
  useEffect(
    () => void client.inspect(thing.id).then((description) => setAnswer({ id: thing.id, description })),
    [thing],
  );
  return answer?.id === thing.id ? answer.description : undefined;
}
