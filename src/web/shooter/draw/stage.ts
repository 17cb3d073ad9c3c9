import type { ShooterClient } from '../../../shooter/client/client.ts';
import type { Picture } from '../../../shooter/client/scene.ts';
import { Effects } from './effects.ts';
import { Ground } from './ground.ts';
import { drawPickup, drawProjectile } from './objects.ts';
import { Particles } from './particles.ts';
import { PlayerPainter } from './players.ts';
import { Shake } from './shake.ts';
import { Sprites } from './sprites.ts';
import { Viewport } from './viewport.ts';

/** Draws one client's pictures of the field, from the ground up. */
export class Stage {
  readonly viewport: Viewport;
  readonly effects: Effects;
  readonly #client: ShooterClient;
  readonly #ground: Ground;
  readonly #sprites: Sprites;
  readonly #players: PlayerPainter;
  readonly #particles = new Particles();
  readonly #shake = new Shake();

  constructor(canvas: HTMLCanvasElement, client: ShooterClient, reach: number) {
    this.viewport = new Viewport(canvas, reach);
    this.effects = new Effects(this.#particles, this.#shake);
    this.#client = client;
    this.#ground = new Ground(this.viewport, client.map);
    this.#sprites = new Sprites(this.viewport);
    this.#players = new PlayerPainter(this.viewport, this.#sprites);
  }

  draw(picture: Picture, now: number): void {
    const { viewport } = this;
    const sprites = this.#sprites;
    const particles = this.#particles;
    particles.now = now;
    viewport.centreOn(this.#shake.applyTo(picture.camera, now));
    this.effects.take(picture, this.#client.id);

    this.#ground.draw();
    viewport.drawInWorldUnits();
    viewport.pen.lineJoin = viewport.pen.lineCap = 'round';
    particles.draw('floor', viewport, sprites);
    for (const spot of picture.pickupSpots) drawPickup(viewport, sprites, spot, now);
    for (const projectile of picture.projectiles) drawProjectile(viewport, sprites, projectile);
    // Tags lie under the bodies, or they would hide a gun that aims upwards.
    this.#players.drawTags(picture.players, this.#client.scoreboard);
    this.#players.drawBodies(picture.players, picture.cues, now);
    particles.draw('air', viewport, sprites);
    particles.draw('label', viewport, sprites);
  }
}
