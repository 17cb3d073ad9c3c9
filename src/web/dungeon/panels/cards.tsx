/** What the page says about the cell under a finger or in the sights. */

import { clamp } from '../../../core/geometry.ts';
import { distance, REFUSALS, type Spot } from '../../../dungeon/client/index.ts';
import { capitalised } from '../../../dungeon/wire/lines.ts';
import { t } from '../../shell/language.ts';
import { OFFER_HEADINGS } from '../input/hand.ts';
import type { Run } from '../run.ts';
import { priceOf, type Usable, wordFor } from '../usables.ts';
import { factWords, nameOf, titleOf } from '../wording.ts';
import { Key, Portrait, Price } from './parts.tsx';
import { CloseButton } from './sheet.tsx';
import { Sprite } from './sprite.tsx';
import './cards.css';

/** How far the ring's words reach from its middle, in CSS pixels. */
const RING_REACH = { x: 110, y: 80 };

/** The flicks that are on offer, round the finger. */
export function OfferRing({ run }: { run: Run }) {
  const { pressed } = run.hand;
  if (!pressed || run.sights.at || !(pressed.held || pressed.choices.length > 0)) return null;
  const { width, height } = run.stage.viewport.pixels;
  const words = pressed.choices
    .slice(0, OFFER_HEADINGS.length)
    .map((choice, at) => [OFFER_HEADINGS[at], wordFor(choice)]);
  const left = clamp(
    pressed.pixel.x,
    RING_REACH.x / (words.length > 2 ? 0.8 : 2),
    width - RING_REACH.x / (words.length > 1 ? 0.8 : 2),
  );
  const top = clamp(pressed.pixel.y, RING_REACH.y, height - RING_REACH.y);
  const chosen = pressed.heading ?? (pressed.held && 'down');
  return (
    <div class="ring" style={{ left: `${left}px`, top: `${top}px` }}>
      {[...words, ['down', t('Look')]].map(([heading, word]) => (
        <span key={heading} class={heading === chosen ? `${heading} chosen` : heading}>
          {word}
        </span>
      ))}
    </div>
  );
}

/** Names what the mouse is over, and what a click would do. */
export function HoverLabel({ run }: { run: Run }) {
  const { hand, client, sights, stage } = run;
  const cell = hand.hovered;
  if (!cell || hand.pressed || sights.at || client.busy) return null;
  const choice = client.choicesAt(cell.x, cell.y).find(({ offer }) => offer !== 'climb');
  const named = choice?.target ?? client.scene.stackAt(cell.x, cell.y).findLast(({ id }) => id !== client.heroId);
  const { x, y } = stage.viewport.middleOf({ x: cell.x, y: cell.y - 0.6 });
  return (
    named && (
      <p class="hover-label" style={{ left: `${x}px`, top: `${y}px` }}>
        {choice && !client.watching && <b>{wordFor(choice)}</b>}{' '}
        {named.side === 'hero' ? named.name : nameOf(named.name)}
      </p>
    )
  );
}

export function SightsCard({ run }: { run: Run }) {
  const { at, usable } = run.sights;
  if (!at) return null;
  // It keeps to the half of the screen that the cursor is not in.
  const { centre } = run.stage.viewport;
  const place = `${at.y > centre.y + 1.5 ? 'high' : 'low'} ${at.x < centre.x - 0.5 ? 'east' : 'west'}`;
  return (
    <section class={`card ${place}`} aria-label={usable ? t('Aim') : t('Look')}>
      {usable ? <AimCard run={run} usable={usable} at={at} /> : <LookCard run={run} at={at} />}
      <CloseButton label={usable ? t('Cancel') : t('Close')} onClick={() => run.sights.lower()} />
    </section>
  );
}

function AimCard({ run, usable, at }: { run: Run; usable: Usable; at: Spot }) {
  const { client, sights } = run;
  const { refusal, struck } = client.preview(usable.aim, at);
  const aimed = usable.aim.shape !== 'self';
  const endangers =
    aimed && !usable.kindly && usable.aim.mood === 'attack' && struck.some(({ id }) => id === client.heroId);
  const names = struck
    .map(({ id, name, side }) => (id === client.heroId ? t('you##reached') : side === 'hero' ? name : nameOf(name)))
    .join(', ');
  const unready =
    usable.readyIn > 0
      ? t('Ready in {count} {count:turn|turns}.', { count: usable.readyIn })
      : usable.count === 0 && t(REFUSALS.spent);
  const fault = unready || (refusal && t(REFUSALS[refusal]));
  return (
    <>
      <Sprite look={usable.look} />
      <h2>{capitalised(usable.name)}</h2>
      <p>{usable.text}</p>
      <footer>
        <small class={fault || endangers ? 'bad' : ''}>
          {fault || (aimed && (names ? t('Reaches {names}.', { names }) : t('Reaches nobody.')))}
        </small>
        <button type="button" class="button primary" disabled={Boolean(fault)} onClick={() => sights.confirm()}>
          {usable.verb} <Key>↵</Key>
        </button>
      </footer>
    </>
  );
}

function LookCard({ run, at }: { run: Run; at: Spot }) {
  const { client, sights } = run;
  const choices = client.watching ? [] : client.choicesAt(at.x, at.y);
  const top = client.scene.stackAt(at.x, at.y).at(-1);
  const ground = client.scene.terrainAt(at.x, at.y);
  const { look, name, text, facts } = sights.description ?? {
    look: top?.look ?? ground.id,
    name: (top ?? ground).name,
    text: '',
    facts: [],
  };
  const walk = () => {
    sights.lower();
    client.walkTo(at.x, at.y);
  };
  const walkable =
    !client.watching &&
    ground.footing !== 'solid' &&
    ground.footing !== 'gap' &&
    !top?.blocks &&
    client.hero &&
    distance(client.hero, at) > 0;
  return (
    <>
      <Portrait look={look} scene={client.scene} />
      <h2>{top?.side === 'hero' && top.name === name ? name : titleOf(name)}</h2>
      <p>{t(text)}</p>
      <Facts facts={facts} />
      <footer>
        {choices.some((choice) => priceOf(choice) > client.sheet.gold) && <small class="bad">{t(REFUSALS.poor)}</small>}
        {choices.map((choice, slot) => (
          <button
            key={`${choice.offer} ${choice.target.id}`}
            type="button"
            class={slot ? 'button' : 'button primary'}
            disabled={priceOf(choice) > client.sheet.gold}
            onClick={() => run.choose(choice)}
          >
            {wordFor(choice)} {choice.target !== top && nameOf(choice.target.name)}{' '}
            {priceOf(choice) > 0 && <Price gold={priceOf(choice)} />} <Key>{slot + 1}</Key>
          </button>
        ))}
        {walkable && (
          <button type="button" class="button" onClick={walk}>
            {t('Walk there')}
          </button>
        )}
      </footer>
    </>
  );
}

export function Facts({ facts }: { facts: readonly string[] }) {
  return (
    <ul class="facts">
      {facts.map((fact) => (
        <li key={fact}>{factWords(fact)}</li>
      ))}
    </ul>
  );
}
