/** Spreads what the client learns all at once over time, so that a blow is seen before its wound. */

import {
  type ClientEvent,
  type Cue,
  type DungeonClient,
  distance,
  type EntityView,
  reachOf,
  type Spot,
} from '../../../dungeon/client/index.ts';
import { t } from '../../shell/language.ts';
import { reducedMotion } from '../../shell/reduced-motion.ts';
import type { Sound } from '../../shell/sound.ts';
import type { Speaker } from '../../shell/speaker.ts';
import { lookOf } from '../art/looks.ts';
import { BLOOD, FROST, WHITE } from '../art/palette.ts';
import { type Colour, shade, TILE } from '../art/texels.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { type CueStyle, styleOf } from './cue-styles.ts';
import * as effects from './effects.ts';
import { isWarning } from './fields.ts';
import { Figure } from './figure.ts';
import { flightOf } from './flights.ts';

/** However much happens in one turn, the picture is never further behind than this. */
const MOST_BEHIND_MS = 650;
const WIND_UP_MS = 80;
const FOLLOW_THROUGH_MS = 90;
/** A cell, in the speaker's measure of distance. */
const CELL_TO_EAR = 55;
const FOOTFALLS: Record<string, Sound> = {
  water: SOUNDS.splash,
  grass: SOUNDS.rustle,
  thicket: SOUNDS.rustle,
  door: SOUNDS.door,
};

export class Show {
  readonly figures = new Map<number, Figure>();
  playing: { readonly effect: effects.Effect; readonly from: number }[] = [];
  /** When the latest jolt to the picture begins. */
  joltAt = Number.NEGATIVE_INFINITY;
  /** When the latest burst is seen. What it does to the ground must not show before. */
  burstAt = 0;
  readonly #client: DungeonClient;
  readonly #speaker: Speaker;
  /** When the next thing to be learned will be shown. */
  #cursor = 0;
  /** A message tells of moves before blows, but a monster that is struck and then flees must be seen struck first. */
  readonly #unmoved = new Map<number, EntityView>();
  #words: { readonly at: Spot; readonly from: number }[] = [];

  constructor(client: DungeonClient, speaker: Speaker) {
    this.#client = client;
    this.#speaker = speaker;
  }

  learn(event: ClientEvent, now: number): void {
    this.#cursor = Math.min(Math.max(this.#cursor, now), now + MOST_BEHIND_MS);
    if (event.kind === 'cue') this.#cue(event.cue, now);
    else if (event.kind === 'updated') this.#makeMoves(now);
    if (!('entity' in event)) return;
    const { entity } = event;
    const figure = this.figures.get(entity.id);
    if (entity.layer !== 'creature') {
      const taken = event.kind === 'depop' && event.gone && entity.layer === 'item' && this.#figureAt(entity);
      if (event.kind === 'pop' && isWarning(entity)) this.play(effects.throb(entity));
      if (taken) this.play(effects.fetched(entity, lookOf(entity.look, 'item').drawing), now);
    } else if (event.kind === 'pop') {
      this.figures.set(entity.id, new Figure(entity, figure ? Number.NEGATIVE_INFINITY : now));
    } else if (event.kind === 'depop') {
      figure?.vanish(this.#cursor);
    } else if (event.kind === 'move' && entity.id === this.#client.heroId) {
      this.#move(entity, now, now);
    } else if (event.kind === 'move' || this.#unmoved.has(entity.id)) {
      this.#unmoved.set(entity.id, entity);
    } else {
      figure?.change(entity, now);
    }
  }

  play(effect: effects.Effect, from = this.#cursor): void {
    if (!(effect.ornament && reducedMotion.matches)) this.playing.push({ effect, from });
  }

  /** Forgets what has been shown to its end. */
  sweep(now: number): void {
    this.playing = this.playing.filter(({ effect, from }) => now < from + effect.ms);
    for (const [id, figure] of this.figures) if (figure.isGone(now)) this.figures.delete(id);
  }

  #makeMoves(now: number, isDue = (_goal: Spot) => true): void {
    for (const entity of this.#unmoved.values()) {
      if (!isDue(entity)) continue;
      this.#unmoved.delete(entity.id);
      this.#move(entity, now, this.#cursor);
    }
  }

  #move(entity: EntityView, now: number, at: number): void {
    const ground = this.#client.scene.terrainAt(entity.x, entity.y).id;
    this.figures.get(entity.id)?.move(entity, now, at);
    if (ground === 'water') this.play(effects.ripple(entity, FROST, 17), at);
    if (entity.id === this.#client.heroId) this.#speaker.play(FOOTFALLS[ground] ?? SOUNDS.step);
  }

  #cue({ shape, look, fromX, fromY, toX, toY, radius, amount }: Cue, now: number): void {
    const [from, to] = [
      { x: fromX, y: fromY },
      { x: toX, y: toY },
    ];
    const style = styleOf(look);
    this.#makeMoves(now, (goal) => [from, to].some((end) => distance(end, goal) === 0 && !this.#figureAt(end)));
    if (shape === 'spot') {
      this.#spot(to, look, style, amount);
    } else if (shape === 'burst') {
      this.#sound(style.sound, to);
      this.burstAt = this.#cursor;
      const cells = this.#cellsRound(to, radius);
      if (style.spot === 'motes') for (const cell of cells) this.play(effects.motes(cell, style.colour));
      else if (style.spot === 'nothing') this.play(effects.ripple(to, style.colour, (radius + 0.5) * TILE));
      else this.play(effects.blast(to, cells, style.colour));
      if (style.sound === SOUNDS.blast) this.joltAt = this.#cursor;
      this.#cursor += 2 * WIND_UP_MS;
    } else {
      const actor = this.#figureAt(from);
      this.#cursor = Math.max(this.#cursor, actor?.arrivesAt ?? 0);
      actor?.lunge(to, this.#cursor);
      this.#sound(style.thing ? SOUNDS.swing : style.sound, from);
      const effect = shape === 'swing' ? effects.slash(from, to, style.colour) : flightOf(from, to, look, style);
      this.play(effect, this.#cursor + (shape === 'swing' ? WIND_UP_MS / 2 : 0));
      this.#cursor += shape === 'swing' || style.flight === 'arc' ? WIND_UP_MS : effect.ms;
    }
  }

  #spot(at: Spot, look: string, { colour, sound, spot, gain, word }: CueStyle, amount: number): void {
    const figure = this.#figureAt(at);
    const hurts = amount > 0 && !gain && !word;
    const own = figure?.entity.id === this.#client.heroId;
    this.#sound(hurts && own ? SOUNDS.hurt : sound, at);
    if (spot === 'motes') this.play(effects.motes(at, colour));
    else if (look === 'death') this.play(effects.spray(at, figure ? lookOf(figure.entity.look).colour : colour, 26));
    else if (!spot) this.play(effects.spray(at, colour, 10));
    if (hurts) {
      figure?.flinch(this.#cursor);
      if (own) this.joltAt = this.#cursor;
      this.#say(at, `${amount}`, own ? shade(BLOOD, 1) : look === 'hit' ? WHITE : colour);
    } else if (word || amount > 0) {
      this.#say(at, word ? t(word) : `+${amount}`, colour);
    }
    if (look === 'hit' || look === 'miss') this.#cursor += FOLLOW_THROUGH_MS;
  }

  #say(at: Spot, text: string, colour: Colour): void {
    this.#words = this.#words.filter(({ from }) => this.#cursor - from < 400);
    const row = this.#words.filter((word) => distance(word.at, at) === 0).length;
    this.#words.push({ at, from: this.#cursor });
    this.play(effects.floater(at, text, colour, row, !reducedMotion.matches));
  }

  #sound(sound: Sound | undefined, at: Spot): void {
    const ear = this.#client.hero ?? at;
    const offset = { x: (at.x - ear.x) * CELL_TO_EAR, y: (at.y - ear.y) * CELL_TO_EAR };
    if (sound) setTimeout(() => this.#speaker.play(sound, offset), this.#cursor - performance.now());
  }

  #cellsRound(centre: Spot, radius: number): readonly Spot[] {
    const aim = { shape: 'self', range: 0, radius, pierces: false, mood: undefined } as const;
    return reachOf(this.#client.scene, aim, centre, centre, () => false).area;
  }

  #figureAt(spot: Spot): Figure | undefined {
    return [...this.figures.values()].findLast(({ entity }) => distance(entity, spot) === 0);
  }
}
