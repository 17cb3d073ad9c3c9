import type { MatchView } from '../../../shooter/client/match-view.ts';
import type { FieldPicture } from '../../../shooter/client/sights.ts';
import type { Sides } from '../art/sides.ts';
import { Detail } from './detail.ts';
import { Effects } from './effects.ts';
import { Ground } from './ground.ts';
import { drawFlags, drawSites } from './objectives.ts';
import { drawPickup, drawProjectile } from './objects.ts';
import { Particles } from './particles.ts';
import { PlayerPainter } from './players.ts';
import { Shake } from './shake.ts';
import { Sprites } from './sprites.ts';
import { Viewport } from './viewport.ts';

/** Draws one match's pictures of the field, from the ground up. */
export class Stage {
  readonly viewport: Viewport;
  readonly effects: Effects;
  readonly #view: MatchView;
  readonly #sides: Sides;
  readonly #ground: Ground;
  readonly #sprites: Sprites;
  readonly #players: PlayerPainter;
  readonly #particles = new Particles();
  readonly #detail = new Detail();
  readonly #shake = new Shake();

  constructor(canvas: HTMLCanvasElement, view: MatchView, sides: Sides, reach: number) {
    this.viewport = new Viewport(canvas, reach);
    this.effects = new Effects(this.#particles, this.#shake, sides);
    this.#view = view;
    this.#sides = sides;
    this.#ground = new Ground(this.viewport, view.map);
    this.#sprites = new Sprites(this.viewport);
    this.#players = new PlayerPainter(this.viewport, this.#sprites, sides);
  }

  draw(picture: FieldPicture, now: number): void {
    const { viewport } = this;
    const sprites = this.#sprites;
    const sides = this.#sides;
    const particles = this.#particles;
    const detail = this.#detail.at(performance.now());
    particles.now = now;
    particles.most = detail.particles;
    viewport.centreOn(this.#shake.applyTo(picture.camera, now), detail.pixelRatio);
    this.effects.take(picture, this.#view.id);

    this.#ground.draw();
    viewport.drawInWorldUnits();
    viewport.pen.lineJoin = viewport.pen.lineCap = 'round';
    drawSites(viewport, sprites, picture.objectives, sides, now);
    particles.draw('floor', viewport, sprites);
    for (const spot of picture.pickupSpots) drawPickup(viewport, sprites, spot, now);
    for (const shot of picture.projectiles) drawProjectile(viewport, sprites, shot, sides.of(shot.team));
    drawFlags(viewport, sprites, picture.objectives, sides, now);
    // Tags lie under the bodies, or they would hide a gun that aims upwards.
    this.#players.drawTags(picture.players, this.#view.scoreboard);
    this.#players.drawBodies(picture.players, picture.cues, now);
    particles.draw('air', viewport, sprites);
    particles.draw('label', viewport, sprites);
  }
}
