/** Puts the ground, its light, the figures and the effects on the canvas, and only where something has changed. */
import type { Point } from '../../../core/geometry.ts';
import type { ClientEvent, DungeonClient, Spot } from '../../../dungeon/client/index.ts';
import { reducedMotion } from '../../shell/reduced-motion.ts';
import type { Speaker } from '../../shell/speaker.ts';
import { between, TILE } from '../art/texels.ts';
import { BEACON_RADIUS, beaconPlace, beaconsOf, drawBeacon } from './beacons.ts';
import { backToFront } from './figure.ts';
import { drawCursor, drawGroundGuides, type Guides } from './guides.ts';
import { Scenery } from './scenery.ts';
import { Show } from './show.ts';
import { drawTag, tagsOf } from './tags.ts';
import { type Area, areaAround, type Extent, overlap, Viewport } from './viewport.ts';

/** The camera closes two thirds of its distance from the hero in this time. */
const CAMERA_MS = 55;
const JOLT_MS = 200;
const JOLT_TEXELS = 2;
/** After a rest, the first frame counts as one of ordinary length. */
const FRAME_MS = 16;
const UNCHANGED = { repainted: [], relit: false };

export class Stage {
  readonly viewport = new Viewport();
  show: Show;
  /** Totals since the page opened. */
  readonly painted = { frames: 0, cells: 0 };
  /** The last frame had nothing to draw. */
  resting = true;
  readonly #client: DungeonClient;
  readonly #speaker: Speaker;
  readonly #pen: CanvasRenderingContext2D;
  #scenery: Scenery | undefined;
  #guides: Guides = {};
  /** What the last frame showed of all that is laid over the whole screen. */
  #overlay = '';
  /** What moved in the last frame, and so must be drawn over in the next. */
  #stirred: Area[] = [];
  #drawnAt = 0;

  constructor(canvas: HTMLCanvasElement, client: DungeonClient, speaker: Speaker) {
    this.#pen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    this.#client = client;
    this.#speaker = speaker;
    this.show = new Show(client, speaker);
  }

  resize(pixels: Extent, zoom: number): void {
    this.viewport.fit(pixels, zoom);
    this.#pen.canvas.width = Math.round(pixels.width * devicePixelRatio);
    this.#pen.canvas.height = Math.round(pixels.height * devicePixelRatio);
    this.#scenery = undefined;
  }

  learn(event: ClientEvent): void {
    if (event.kind === 'floor') {
      this.show = new Show(this.#client, this.#speaker);
      this.#scenery = undefined;
    }
    this.show.learn(event, performance.now());
  }

  guide(guides: Guides): void {
    this.#guides = guides;
  }

  /** The cell that a touch there means: a beacon stands for the cell of its creature. */
  cellAt(pixel: Point): Spot {
    const { viewport } = this;
    const touched = beaconsOf(this.#client, viewport).find(({ cell }) => {
      const { x, y } = viewport.middleOf(beaconPlace(viewport, cell));
      return Math.hypot(x - pixel.x, y - pixel.y) <= BEACON_RADIUS * viewport.cellPx;
    });
    return touched?.cell ?? viewport.cellAt(pixel);
  }

  /** Returns whether anything is still in motion. */
  draw(now: number): boolean {
    const { viewport, show } = this;
    const ms = reducedMotion.matches ? Number.POSITIVE_INFINITY : this.resting ? FRAME_MS : now - this.#drawnAt;
    const fresh = !this.#scenery;
    const panned = this.#follow(now, fresh ? Number.POSITIVE_INFINITY : ms);
    const figures = [...show.figures.values()];
    const stirred = [
      ...figures
        .filter(({ restsAt }) => restsAt >= this.#drawnAt)
        .map((figure) => areaAround([figure.placeAt(now)], 2)),
      ...show.playing.map(({ effect }) => effect.area),
    ].filter((area) => overlap(area, viewport.area));
    show.sweep(now);

    this.#scenery ??= new Scenery(this.#client.scene, viewport.visible);
    const torches = figures.filter(({ entity }) => entity.side === 'hero').map((figure) => figure.placeAt(now));
    const waits = now < show.burstAt && !fresh && !panned;
    const { repainted, relit } = waits ? UNCHANGED : this.#scenery.update(viewport.area, torches, ms);
    const jolt = reducedMotion.matches || now < show.joltAt ? 0 : Math.max(0, 1 - (now - show.joltAt) / JOLT_MS);
    const guides = { ...this.#guides, ...(this.#client.busy && { route: this.#client.route }) };
    const overlay = JSON.stringify([
      guides,
      beaconsOf(this.#client, viewport).map(({ cell }) => cell),
      jolt,
      this.#client.party,
      tagsOf(this.#client),
    ]);
    const whole = fresh || panned || relit || overlay !== this.#overlay;
    const damage = whole
      ? [viewport.area]
      : [...stirred, ...this.#stirred, ...repainted.map((cell) => areaAround([cell], 0))];
    if (damage.length > 0) this.#compose(this.#scenery, damage, guides, jolt, now);

    this.painted.cells += repainted.length;
    this.#overlay = overlay;
    this.#stirred = stirred;
    this.#drawnAt = now;
    this.resting = damage.length === 0;
    // What moves beyond the screen's edge may yet come over it.
    return !this.resting || show.playing.length > 0 || figures.some(({ restsAt }) => restsAt > now);
  }

  /** Returns whether the camera moved. */
  #follow(now: number, ms: number): boolean {
    const { centre } = this.viewport;
    const goal = this.show.figures.get(this.#client.heroId)?.placeAt(now) ?? centre;
    const away = Math.hypot(goal.x - centre.x, goal.y - centre.y);
    const share = 1 - Math.exp(-ms / CAMERA_MS);
    this.viewport.centre =
      away < 0.2 / TILE ? goal : { x: between(goal.x, centre.x, 1 - share), y: between(goal.y, centre.y, 1 - share) };
    return away > 0;
  }

  #compose(scenery: Scenery, damage: readonly Area[], guides: Guides, jolt: number, now: number): void {
    const pen = this.#pen;
    const { viewport, show } = this;
    const { party, heroId } = this.#client;
    const scale = ((viewport.cellPx / TILE) * pen.canvas.width) / viewport.pixels.width;
    const toScreen = (texels: number, origin: number) => Math.round((texels - origin * TILE) * scale);
    const apart = (draw: () => void) => {
      pen.save();
      draw();
      pen.restore();
    };
    this.painted.frames++;
    pen.save();
    pen.beginPath();
    for (const { left, top, right, bottom } of damage) {
      const [x, y] = [toScreen(left * TILE, viewport.origin.x), toScreen(top * TILE, viewport.origin.y)];
      pen.rect(
        x - 2,
        y - 2,
        Math.ceil((right - left + 1) * TILE * scale) + 4,
        Math.ceil((bottom - top + 1) * TILE * scale) + 4,
      );
    }
    pen.clip();
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    const shake = JOLT_TEXELS * jolt * Math.sin(now / 11);
    pen.setTransform(scale, 0, 0, scale, toScreen(shake, viewport.origin.x), toScreen(0, viewport.origin.y));
    pen.imageSmoothingEnabled = false;
    pen.drawImage(scenery.canvas, viewport.area.left * TILE, viewport.area.top * TILE);
    apart(() => drawGroundGuides(pen, guides));

    const figures = [...show.figures.values()]
      .filter((figure) => overlap(areaAround([figure.placeAt(now)], 2), viewport.area))
      .sort(({ entity: a }, { entity: b }) => backToFront(a, b));
    const memberOf = (id: number) => party.find((member) => member.id === id);
    for (const figure of figures) apart(() => figure.draw(pen, now, memberOf(figure.entity.id)));
    for (const figure of figures)
      apart(() => figure.label(pen, now, figure.entity.id === heroId ? undefined : memberOf(figure.entity.id)));
    for (const tag of tagsOf(this.#client))
      if (overlap(areaAround([tag], 3), viewport.area)) apart(() => drawTag(pen, tag));
    apart(() => drawCursor(pen, guides));
    for (const beacon of beaconsOf(this.#client, viewport)) apart(() => drawBeacon(pen, viewport, beacon));
    for (const { effect, from } of show.playing)
      if (now >= from) apart(() => effect.draw(pen, (now - from) / effect.ms));
    pen.restore();
  }
}
