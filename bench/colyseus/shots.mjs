import { packCourse, packImpact, packPosition } from './packing.mjs';
import { Shot } from './state.mjs';

/** Mirrors the world's projectiles in the state. An impact stays for one patch, to be seen. */
export class Shots {
  /** By the projectile's slot. */
  bySlot = [];
  #world;
  #published;
  #publishedTick = 0;

  constructor(world, published) {
    this.#world = world;
    this.#published = published;
  }

  /** Adds to `index` each one that a view may take in. */
  publish(index) {
    const { projectiles, tick } = this.#world;
    const since = this.#publishedTick;
    this.#publishedTick = tick;
    for (let slot = 0; slot < projectiles.slotsInUse; slot++) {
      const projectile = projectiles.bySlot[slot];
      const { firedAt, endedAt } = projectile;
      if (firedAt > tick) continue;
      if (firedAt > since) this.#add(projectile);
      if (!this.bySlot[slot]) continue;
      if (endedAt !== 0 && (endedAt <= since || projectile.ending === 'faded')) {
        this.#published.delete(String(slot));
        this.bySlot[slot] = undefined;
        continue;
      }
      if (endedAt !== 0) this.bySlot[slot].impact = packImpact(projectile);
      index.add(slot, projectile.x, projectile.y);
    }
  }

  #add(projectile) {
    const { slot, x, y, stepX, stepY, firedAt, endedAt } = projectile;
    const steps = (endedAt || this.#world.tick + 1) - firedAt;
    const shot = new Shot();
    shot.origin = packPosition(x - steps * stepX, y - steps * stepY);
    shot.course = packCourse(projectile);
    shot.owner = projectile.owner;
    this.bySlot[slot] = shot;
    this.#published.set(String(slot), shot);
  }
}
