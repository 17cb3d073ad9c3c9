import type { Spot } from '../grid/cells.ts';
import { textOf } from '../wire/lines.ts';
import { MAX_CELLS, type Report } from '../wire/messages.ts';
import type { Refusal } from '../wire/refusals.ts';
import type { Cue, Ending, EntityView, ItemView, LogLine, PartyMember, PowerView, Sheet } from '../wire/views.ts';
import { KnownScene } from './known-scene.ts';

const MAX_LOG_LINES = 200;

/** What a renderer hears of, in the order in which to animate it. The client's state already includes it. */
export type ClientEvent =
  /** `scene` is a new one: after the stairs, and after each connection. */
  | { readonly kind: 'floor' }
  | { readonly kind: 'pop'; readonly entity: EntityView }
  /** `gone` is false when it has only passed out of sight. */
  | { readonly kind: 'depop'; readonly entity: EntityView; readonly gone: boolean }
  /** The player's own step comes at once, and is taken back by another `move` if the server refuses it. */
  | { readonly kind: 'move'; readonly entity: EntityView; readonly from: Spot }
  | { readonly kind: 'change'; readonly entity: EntityView }
  | { readonly kind: 'cue'; readonly cue: Cue }
  | { readonly kind: 'log'; readonly line: LogLine }
  | { readonly kind: 'refused'; readonly refusal: Refusal; readonly text: string }
  /** The hero has greeted a trader, so the pack's items can be sold. */
  | { readonly kind: 'trade' }
  | { readonly kind: 'ended'; readonly ending: Ending }
  /** The server speaks another version of the protocol: the page must be loaded again. */
  | { readonly kind: 'outdated' }
  /** A whole message has been read, or the queue has changed: read the sheet, the panels and the route again. */
  | { readonly kind: 'updated' };

/** All that the server has told one player. Each list is replaced, never altered, when it changes. */
export class Knowledge {
  heroId = 0;
  /** The hero is someone else's. */
  watching = false;
  scene = new KnownScene({ depth: 0, lastDepth: 0, name: '', region: '', width: 0, height: 0 });
  sheet: Sheet = {
    hp: 0,
    maxHp: 0,
    attack: 0,
    defence: 0,
    level: 0,
    xp: 0,
    xpNeeded: 0,
    gold: 0,
    reach: 1,
    effects: [],
  };
  /** Worn items too, in the order in which they were found. */
  inventory: readonly ItemView[] = [];
  powers: readonly PowerView[] = [];
  /** By slot, with this player's hero. */
  party: readonly PartyMember[] = [];
  /** The latest lines, oldest first. */
  log: readonly LogLine[] = [];
  ending: Ending | undefined;
  protected readonly emit: (event: ClientEvent) => void;
  /** Where the server last put the hero. The scene may show them some steps further. */
  protected confirmed: Spot = { x: 0, y: 0 };

  constructor(listener: (event: ClientEvent) => void) {
    this.emit = listener;
  }

  /** Undefined before the first message, and on connecting to a hero who has left. */
  get hero(): EntityView | undefined {
    return this.scene.entities.get(this.heroId);
  }

  /** The hostile creatures in sight. */
  get foes(): EntityView[] {
    const foes: EntityView[] = [];
    for (const entity of this.scene.entities.values()) if (entity.side === 'foe') foes.push(entity);
    return foes;
  }

  protected learn(report: Report): void {
    const { scene } = this;
    switch (report.kind) {
      case 'welcome':
        this.heroId = report.hero;
        this.watching = report.watching;
        if (report.watching) this.ending = undefined;
        this.inventory = this.party = [];
        break;
      case 'floor':
        this.scene = new KnownScene(report);
        this.emit({ kind: 'floor' });
        break;
      case 'ground':
        for (const cell of report.cells) scene.learn(cell % MAX_CELLS, Math.floor(cell / MAX_CELLS));
        break;
      case 'light':
        scene.relight(report);
        break;
      case 'pop':
      case 'recall':
        if (report.entity.id === this.heroId) this.confirmed = report.entity;
        scene.put(report.entity);
        if (report.kind === 'recall') scene.remember(report.entity.id);
        this.emit({ kind: 'pop', entity: report.entity });
        break;
      case 'change':
        this.#change(report.entity.id, report.entity);
        break;
      case 'health':
        this.#change(report.id, { health: report.health });
        break;
      case 'move':
        if (report.id === this.heroId) this.confirmed = report;
        else this.place(report.id, report);
        break;
      case 'depop':
        this.#depop(report.id, report.gone);
        break;
      case 'cue':
        this.emit(report);
        break;
      case 'log': {
        const line = { ...report.line, text: textOf(report.line) };
        this.log = [...this.log.slice(1 - MAX_LOG_LINES), line];
        this.emit({ kind: 'log', line });
        break;
      }
      case 'sheet':
        this.sheet = report.sheet;
        break;
      case 'hp':
        this.sheet = { ...this.sheet, hp: report.hp };
        break;
      case 'carry':
        this.inventory = withEntry(this.inventory, report.item);
        break;
      case 'lose':
        this.inventory = this.inventory.filter(({ id }) => id !== report.id);
        break;
      case 'powers':
        this.powers = report.powers;
        break;
      case 'cooldowns':
        this.powers = this.powers.map((power, at) => ({ ...power, readyIn: report.readyIn[at] }));
        break;
      case 'member':
        this.party = withEntry(this.party, report.member, ({ slot }) => slot).sort((a, b) => a.slot - b.slot);
        break;
      case 'ended':
        this.ending = report.ending;
        this.emit(report);
        break;
    }
  }

  protected place(id: number, { x, y }: Spot): void {
    const from = this.scene.entities.get(id);
    if (!from || (from.x === x && from.y === y)) return;
    const entity = { ...from, x, y };
    this.scene.put(entity);
    this.emit({ kind: 'move', entity, from });
  }

  #change(id: number, change: Partial<EntityView>): void {
    const before = this.scene.entities.get(id);
    if (!before) return;
    const entity = { ...before, ...change, x: before.x, y: before.y };
    const { health } = entity;
    this.scene.put(entity);
    if (entity.side === 'hero')
      this.party = this.party.map((member) => (member.id === id ? { ...member, health } : member));
    this.emit({ kind: 'change', entity });
  }

  #depop(id: number, gone: boolean): void {
    const entity = this.scene.entities.get(id);
    if (!entity) return;
    if (!gone && (entity.layer === 'item' || entity.layer === 'object')) {
      this.scene.remember(id);
    } else {
      this.scene.remove(id);
      this.emit({ kind: 'depop', entity, gone });
    }
  }
}

function withEntry<T extends { id: number }>(list: readonly T[], entry: T, keyOf = ({ id }: T) => id): T[] {
  const at = list.findIndex((each) => keyOf(each) === keyOf(entry));
  return at < 0 ? [...list, entry] : list.with(at, entry);
}
