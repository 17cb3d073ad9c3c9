import { useState } from 'preact/hooks';
import { type ItemView, MAX_CARRIED, SLOTS, type Slot } from '../../../dungeon/client/index.ts';
import { phrase, t } from '../../shell/language.ts';
import { css } from '../art/texels.ts';
import { ownMember } from '../company.ts';
import { RARITY_COLOURS } from '../draw/adornments.ts';
import type { Run } from '../run.ts';
import { lookOfPower } from '../usables.ts';
import { nameOf } from '../wording.ts';
import { ItemDetail, PowerDetail } from './details.tsx';
import { Figures } from './figures.tsx';
import { Icon, Ware } from './parts.tsx';
import { Sheet } from './sheet.tsx';
import { MemberFace } from './status.tsx';
import './pack.css';

const EMPTY_SLOTS: Record<Slot, readonly [name: string, icon: string]> = {
  weapon: [phrase('No weapon'), gameIcon('broadsword')],
  armour: [phrase('No armour'), gameIcon('breastplate')],
  shield: [phrase('No shield'), gameIcon('round-shield')],
  helm: [phrase('No helm'), gameIcon('visored-helm')],
  gauntlet: [phrase('No gauntlets'), gameIcon('gauntlet')],
  leftRing: [phrase('No ring'), gameIcon('ring')],
  rightRing: [phrase('No ring'), gameIcon('ring')],
  amulet: [phrase('No amulet'), gameIcon('gem-pendant')],
};

export function Pack({ run }: { run: Run }) {
  const { client } = run;
  const { inventory, powers, sheet } = client;
  const own = ownMember(client);
  const loose = inventory.filter(({ worn }) => !worn);
  const [wanted, choose] = useState<number | string | undefined>((loose.at(-1) ?? inventory[0])?.id);
  const item = inventory.find(({ id }) => id === wanted);
  const power = powers.find(({ id }) => id === wanted);

  const slot = (
    { id, look, name, unknown }: { id: number | string; look: string; name: string; unknown?: boolean },
    count?: number,
    colour?: string,
  ) => (
    <button
      key={id}
      type="button"
      class="slot"
      style={{ '--rarity': colour }}
      aria-pressed={id === wanted}
      data-first={id === wanted || undefined}
      onFocus={() => choose(id)}
      onClick={() => choose(id)}
    >
      <span class="unseen">{nameOf(name)}</span>
      <Ware look={look} unknown={unknown} />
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
    <Sheet title={t('Pack')} side="right" class="pack" onClose={() => run.open(undefined)}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only passes the focus among its buttons. */}
      <div class="sheet-body" onKeyDown={moveFocus}>
        <Figures
          of={{
            [t('Level')]: sheet.level,
            [t('Health')]: `${sheet.hp}/${sheet.maxHp}`,
            [t('Attack')]: sheet.attack,
            [t('Defence')]: sheet.defence,
            [t('XP')]: `${sheet.xp}/${sheet.xpNeeded}`,
          }}
        />
        <h3 class="caption">{t('Worn')}</h3>
        <div class="outfit">
          {own && <MemberFace member={own} />}
          <div class="slots worn">
            {SLOTS.map((place) => {
              const worn = inventory.find((each) => each.worn === place);
              if (worn) return itemSlot(worn);
              return (
                <span key={place} class="slot empty" title={t(EMPTY_SLOTS[place][0])}>
                  <Icon path={EMPTY_SLOTS[place][1]} />
                </span>
              );
            })}
          </div>
        </div>
        <h3 class="caption">{t('Carried · room for {count} more', { count: MAX_CARRIED - inventory.length })}</h3>
        <div class="slots">{loose.length > 0 ? loose.map(itemSlot) : <span class="slot empty" />}</div>
        {powers.length > 0 && <h3 class="caption">{t('Skills and spells')}</h3>}
        <div class="slots">{powers.map((each) => slot({ ...each, look: lookOfPower(each) }, each.casts))}</div>
      </div>
      {item && <ItemDetail run={run} item={item} />}
      {power && <PowerDetail run={run} power={power} />}
    </Sheet>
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
