import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DungeonClient, KnownScene } from '../../../dungeon/client/index.ts';
import { t } from '../../shell/language.ts';
import { heroLook, lookOf } from '../art/looks.ts';
import { BLOOD, FLAME, FROST, GOLD, WOOD } from '../art/palette.ts';
import { regionOf } from '../art/regions.ts';
import { type Drawing, spriteOf } from '../art/sprite.ts';
import { type Colour, css, INK, shade } from '../art/texels.ts';
import { isHere } from '../company.ts';
import { type Area, areaAround, cellsOf, extentOf } from '../draw/viewport.ts';
import { COMMANDS, perform } from '../input/commands.ts';
import type { Run } from '../run.ts';
import { titleOf } from '../wording.ts';
import { Sheet } from './sheet.tsx';

/** The map's own pixels to a cell. The page scales it to fit. */
const CELL = 24;
/** However little is known, the map spans this many cells. */
const LEAST_SPAN = 22;

export function FloorMap({ run }: { run: Run }) {
  const { client } = run;
  const canvas = useRef<HTMLCanvasElement>(null);
  const area = knownArea(client.scene);
  const { width, height } = extentOf(area);
  useLayoutEffect(() => client.chart(), []);
  useLayoutEffect(() => drawMap(canvas.current?.getContext('2d') as CanvasRenderingContext2D, client, area));

  function travel({
    offsetX,
    offsetY,
    currentTarget: { clientWidth, clientHeight },
  }: MouseEvent & { currentTarget: HTMLElement }) {
    run.open(undefined);
    client.walkTo(
      area.left + Math.floor((offsetX / clientWidth) * width),
      area.top + Math.floor((offsetY / clientHeight) * height),
    );
  }

  const stairsKnown =
    client.scene.depth === 0 || [...client.scene.entities.values()].some(({ offers }) => offers.includes('descend'));
  return (
    <Sheet title={titleOf(client.scene.name)} class="floor-map" onClose={() => run.open(undefined)}>
      <canvas
        ref={canvas}
        width={width * CELL}
        height={height * CELL}
        style={{ '--shape': width / height }}
        role="img"
        aria-label={t('Map of the floor')}
        onClick={travel}
      />
      <footer hidden={client.watching}>
        <small>{t('Choose a place to walk there.')}</small>
        <button
          type="button"
          class="button primary"
          disabled={!stairsKnown}
          onClick={() => perform(run, COMMANDS.stairs)}
        >
          {stairsKnown ? t('Take the stairs') : t('No stairs found')}
        </button>
      </footer>
    </Sheet>
  );
}

function knownArea(scene: KnownScene): Area {
  const whole = { left: 0, top: 0, right: scene.width - 1, bottom: scene.height - 1 };
  const known = areaAround(
    cellsOf(whole).filter(({ x, y }) => scene.terrainAt(x, y).id !== 'unknown'),
    1,
  );
  const { width, height } = extentOf(known);
  const [across, down] = [width, height].map((span) => Math.max(0, Math.ceil((LEAST_SPAN - span) / 2)));
  return { left: known.left - across, top: known.top - down, right: known.right + across, bottom: known.bottom + down };
}

function drawMap(pen: CanvasRenderingContext2D, { scene, party, heroId }: DungeonClient, area: Area): void {
  const { floor, wall, water, grass } = regionOf(scene);
  const stone = shade(wall.colour, 0.6);
  const colours: Record<string, Colour> = {
    unknown: INK,
    chasm: 0,
    wall: stone,
    pillar: stone,
    door: GOLD,
    doorway: WOOD,
    water,
    lava: FLAME,
    bridge: WOOD,
    shelf: stone,
    ice: FROST,
    grass: shade(grass, -1.6),
    thicket: grass,
  };
  pen.setTransform(CELL, 0, 0, CELL, -area.left * CELL, -area.top * CELL);
  for (const { x, y } of cellsOf(area)) {
    pen.fillStyle = css(
      shade(colours[scene.terrainAt(x, y).id] ?? shade(floor.colour, -2), scene.isLit(x, y) ? 0.3 : -0.7),
    );
    pen.fillRect(x, y, 1, 1);
  }
  const mark = ({ x, y }: { x: number; y: number }, drawing: Drawing, side: number, ring?: Colour) => {
    pen.beginPath();
    pen.arc(x + 0.5, y + 0.5, 0.6 * side, 0, 2 * Math.PI);
    pen.lineWidth = 0.18;
    pen.fillStyle = css(INK, ring ? 0.8 : 0);
    pen.strokeStyle = css(ring ?? INK, ring ? 1 : 0);
    pen.fill();
    pen.stroke();
    pen.drawImage(spriteOf(drawing), x + (1 - side) / 2, y + (1 - side) / 2, side, side);
  };
  for (const entity of scene.entities.values()) {
    const ring = entity.offers.includes('descend') ? GOLD : entity.side === 'foe' ? BLOOD : undefined;
    if (entity.side !== 'hero' && entity.layer !== 'field')
      mark(entity, lookOf(entity.look, entity.layer).drawing, ring ? 1.7 : 1.35, ring);
  }
  for (const member of party.filter((each) => isHere(each, scene))) {
    const { drawing, colour } = heroLook(member);
    mark(scene.entities.get(member.id) ?? member, drawing, member.id === heroId ? 2.2 : 1.8, colour);
  }
}
