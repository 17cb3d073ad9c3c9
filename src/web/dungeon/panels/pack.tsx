import { useEffect, useState } from 'preact/hooks';
import { type ItemView, MAX_CARRIED, SLOTS, type Slot } from '../../../dungeon/client/index.ts';
import { css } from '../art/texels.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { RARITY_COLOURS } from '../draw/adornments.ts';
import type { Run } from '../run.ts';
import { lookOfPower, type Usable, usableItem, usablePower } from '../usables.ts';
import { Facts } from './cards.tsx';
import { capitalised, Figures, Icon } from './parts.tsx';
import { Sheet } from './sheet.tsx';
import { Sprite } from './sprite.tsx';
import { MemberFace } from './status.tsx';
import './pack.css';

const EMPTY_SLOTS: Record<Slot, string> = {
  weapon: gameIcon('broadsword'),
  armour: gameIcon('breastplate'),
  shield: gameIcon('round-shield'),
  helm: gameIcon('visored-helm'),
  gauntlet: gameIcon('gauntlet'),
  leftRing: gameIcon('ring'),
  rightRing: gameIcon('ring'),
  amulet: gameIcon('gem-pendant'),
};

const inWords = (camelCase: string) => camelCase.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

export function Pack({ run }: { run: Run }) {
  const { client } = run;
  const { inventory, powers, sheet } = client;
  const own = client.party.find(({ id }) => id === client.heroId);
  const loose = inventory.filter(({ worn }) => !worn);
  const [wanted, choose] = useState<number | string | undefined>((loose.at(-1) ?? inventory[0])?.id);
  const item = inventory.find(({ id }) => id === wanted);
  const power = powers.find(({ id }) => id === wanted);

  const slot = (
    { id, look, name }: { id: number | string; look: string; name: string },
    count?: number,
    colour?: string,
  ) => (
    <button
      key={id}
      type="button"
      class="slot"
      style={{ '--rarity': colour }}
      aria-label={name}
      aria-pressed={id === wanted}
      data-first={id === wanted || undefined}
      onFocus={() => choose(id)}
      onClick={() => choose(id)}
    >
      <Sprite look={look} />
      <b class="count">{count}</b>
    </button>
  );
  const itemSlot = (each: ItemView) =>
    slot(
      each,
      each.count === 1 ? undefined : each.count,
      each.rarity === 'common' ? undefined : css(RARITY_COLOURS[each.rarity]),
    );

  return (
    <Sheet title="Pack" side="right" class="pack" onClose={() => run.open(undefined)}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only passes the focus among its buttons. */}
      <div class="sheet-body" onKeyDown={moveFocus}>
        <Figures
          of={{
            Level: sheet.level,
            Health: `${sheet.hp}/${sheet.maxHp}`,
            Attack: sheet.attack,
            Defence: sheet.defence,
            XP: `${sheet.xp}/${sheet.xpNeeded}`,
          }}
        />
        <h3 class="caption">Worn</h3>
        <div class="outfit">
          {own && <MemberFace member={own} />}
          <div class="slots worn">
            {SLOTS.map((place) => {
              const worn = inventory.find((each) => each.worn === place);
              if (worn) return itemSlot(worn);
              return (
                <span key={place} class="slot empty" title={`No ${inWords(place)}`}>
                  <Icon path={EMPTY_SLOTS[place]} />
                </span>
              );
            })}
          </div>
        </div>
        <h3 class="caption">Carried · room for {MAX_CARRIED - inventory.length} more</h3>
        <div class="slots">{loose.length > 0 ? loose.map(itemSlot) : <span class="slot empty" />}</div>
        {powers.length > 0 && <h3 class="caption">Skills and spells</h3>}
        <div class="slots">{powers.map((each) => slot({ ...each, look: lookOfPower(each) }, each.casts))}</div>
      </div>
      {item && <ItemDetail run={run} item={item} />}
      {power && (
        <Detail
          run={run}
          title={power.name}
          kind={power.casts === undefined ? 'Skill' : `Spell · ${power.casts} casts`}
          facts={[]}
          uses={[usablePower(client, power)]}
        />
      )}
    </Sheet>
  );
}

function ItemDetail({ run, item }: { run: Run; item: ItemView }) {
  const { client } = run;
  const [facts, setFacts] = useState<readonly string[]>([]);
  useEffect(() => {
    setFacts([]);
    client.inspect(item.id).then((description) => setFacts(description?.facts ?? []));
  }, [item]);
  const rival = client.inventory.find(({ worn }) => worn && worn === item.fits && !worn.endsWith('Ring'));
  const gains = (['attack', 'defence'] as const).flatMap((figure) => {
    const gain = item[figure] - (rival?.[figure] ?? 0);
    return item.worn || !item.fits || gain === 0 ? [] : [`${gain > 0 ? '▲' : '▼'} ${Math.abs(gain)} ${figure} if worn`];
  });
  const verbs = item.verbs.filter(({ verb }) => verb !== 'give' || client.party.length > 1);
  const uses = verbs.map((verb) => usableItem(client, item, verb));
  return (
    <Detail
      run={run}
      title={item.name}
      colour={css(RARITY_COLOURS[item.rarity])}
      kind={inWords(item.rarity)}
      facts={[...gains, ...facts]}
      uses={uses}
    />
  );
}

interface DetailProps {
  run: Run;
  title: string;
  colour?: string;
  kind: string;
  facts: readonly string[];
  uses: readonly Usable[];
}

function Detail({ run, title, colour, kind, facts, uses }: DetailProps) {
  function use(usable: Usable) {
    if (usable.aim.shape !== 'self') return run.sights.aim(usable);
    // Changing gear takes a turn like anything else, so with a foe about the player must see what comes of it.
    const tidying = /equip|drop/.test(usable.key);
    if (!tidying || run.client.foes.length > 0) run.open(undefined);
    run.speaker.play(tidying ? SOUNDS.equip : SOUNDS.gulp);
    usable.use(undefined);
  }
  return (
    <section class="detail" aria-live="polite">
      <Sprite look={uses[0]?.look ?? ''} />
      <h3 style={{ color: colour }}>
        {capitalised(title)} <small class="caption">{kind}</small>
      </h3>
      <p>{uses[0]?.text}</p>
      <Facts facts={facts} />
      <footer>
        {uses.map((usable, at) => (
          <button key={at} type="button" class={at ? 'button' : 'button primary'} onClick={() => use(usable)}>
            {usable.verb}
          </button>
        ))}
      </footer>
    </section>
  );
}

/** Arrows go from slot to slot, and Enter goes on to what can be done with the chosen one. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const slots = [...event.currentTarget.querySelectorAll('button')];
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const verb = event.currentTarget.parentElement?.querySelector<HTMLElement>('.detail button');
  const next = step
    ? slots.at((slots.indexOf(event.target as HTMLButtonElement) + step) % slots.length)
    : event.key === 'Enter' && verb;
  if (!next) return;
  event.preventDefault();
  next.focus();
}
