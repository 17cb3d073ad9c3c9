/** What the pack says of the chosen thing, and what can be done with it. */
import type { ComponentChildren } from 'preact';
import type { ItemView, PowerView, Rarity } from '../../../dungeon/client/index.ts';
import { phrase, t } from '../../shell/language.ts';
import { css } from '../art/texels.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { friendsHere } from '../company.ts';
import { RARITY_COLOURS } from '../draw/adornments.ts';
import type { Run } from '../run.ts';
import { type Usable, usableItem, usablePower } from '../usables.ts';
import { titleOf } from '../wording.ts';
import { Facts } from './cards.tsx';
import { useDescription } from './parts.tsx';
import { Sprite } from './sprite.tsx';
import { Deals } from './trade.tsx';

const RARITY_WORDS: Record<Rarity, string> = {
  common: phrase('common'),
  uncommon: phrase('uncommon'),
  rare: phrase('rare'),
  superRare: phrase('super rare'),
  ultraRare: phrase('ultra rare'),
  legend: phrase('legend'),
  unique: phrase('unique'),
};
/** These have buttons of their own. */
const WITH_OTHERS: readonly string[] = ['give', 'sell', 'identify'];

export function ItemDetail({ run, item }: { run: Run; item: ItemView }) {
  const { client } = run;
  const facts = useDescription(client, item)?.facts ?? [];
  const rival = client.inventory.find(({ worn }) => worn && worn === item.fits && !worn.endsWith('Ring'));
  const gains = (['attack', 'defence'] as const).flatMap((figure) => {
    const gain = item[figure] - (rival?.[figure] ?? 0);
    const change = `${gain > 0 ? '▲' : '▼'} ${Math.abs(gain)}`;
    if (item.worn || !item.fits || gain === 0) return [];
    return figure === 'attack' ? t('{change} attack if worn', { change }) : t('{change} defence if worn', { change });
  });
  const friends = item.verbs.some(({ verb }) => verb === 'give') ? friendsHere(client) : [];
  const give = (friend: number) => {
    run.open(undefined);
    run.coach.saw('give');
    client.give(item.id, friend);
  };
  return (
    <Detail
      run={run}
      thing={item}
      colour={css(RARITY_COLOURS[item.rarity])}
      kind={item.unknown ? t('unknown') : t(RARITY_WORDS[item.rarity])}
      facts={[...gains, ...facts]}
      uses={item.verbs.filter(({ verb }) => !WITH_OTHERS.includes(verb)).map((verb) => usableItem(client, item, verb))}
    >
      {friends.map(({ id, name }) => (
        <button key={id} type="button" class="button" onClick={() => give(id)}>
          {t('Give to {name}', { name })}
        </button>
      ))}
      <Deals run={run} item={item} />
    </Detail>
  );
}

export function PowerDetail({ run, power }: { run: Run; power: PowerView }) {
  const usable = usablePower(run.client, power);
  const count = power.casts;
  const kind = count === undefined ? t('Skill') : t('Spell · {count} {count:cast|casts}', { count });
  return <Detail run={run} thing={{ ...power, look: usable.look }} kind={kind} facts={[]} uses={[usable]} />;
}

interface DetailProps {
  run: Run;
  thing: { look: string; name: string; text: string };
  colour?: string;
  kind: string;
  facts: readonly string[];
  uses: readonly Usable[];
  /** More buttons. */
  children?: ComponentChildren;
}

function Detail({ run, thing, colour, kind, facts, uses, children }: DetailProps) {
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
      <Sprite look={thing.look} />
      <h3 style={{ color: colour }}>
        {titleOf(thing.name)} <small class="caption">{kind}</small>
      </h3>
      <p>{t(thing.text)}</p>
      <Facts facts={facts} />
      {!run.client.watching && (
        <footer>
          {uses.map((usable, at) => (
            <button key={at} type="button" class={at ? 'button' : 'button primary'} onClick={() => use(usable)}>
              {usable.verb}
            </button>
          ))}
          {children}
        </footer>
      )}
    </section>
  );
}
