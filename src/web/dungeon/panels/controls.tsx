/** The buttons along the edge of the field. */

import { useRef } from 'preact/hooks';
import { isThreat } from '../../../dungeon/client/index.ts';
import { t } from '../../shell/language.ts';
import { lookOf } from '../art/looks.ts';
import { COMMANDS, choiceAtHand, keyLabel, nearestFight, perform } from '../input/commands.ts';
import type { Run } from '../run.ts';
import { beltOf, priceOf, wordFor } from '../usables.ts';
import { nameOf } from '../wording.ts';
import { Icon, Key, Price, Tool, Ware } from './parts.tsx';
import { Sprite } from './sprite.tsx';
import './controls.css';

const NUMBER_KEYS = 9;
/** One blow too many at a foe that has just died must not send the hero off exploring. */
const AFTER_FIGHT_MS = 500;

export function Controls({ run }: { run: Run }) {
  const { client, sights, coach } = run;
  const taught = coach.lesson?.id;
  return (
    <footer class="controls">
      <div class="belt" role="toolbar" aria-label={t('Belt')}>
        {beltOf(client).map((usable, slot) => (
          <button
            key={usable.key}
            type="button"
            class={usable.readyIn > 0 || usable.count === 0 ? 'slot spent' : taught === 'belt' ? 'slot lit' : 'slot'}
            aria-pressed={sights.usable?.key === usable.key}
            title={`${usable.name}: ${usable.text}`}
            onClick={() => sights.aim(usable)}
          >
            <span class="unseen">{usable.name}</span>
            <Ware look={usable.look} unknown={usable.unknown} />
            {usable.readyIn > 0 && <b class="ready-in">{usable.readyIn}</b>}
            <b class="count">{usable.count}</b>
            {slot < NUMBER_KEYS && <Key>{slot + 1}</Key>}
          </button>
        ))}
      </div>
      <nav class="tools" aria-label={t('Commands')}>
        <Tool run={run} command={COMMANDS.log} />
        <Tool run={run} command={COMMANDS.map} />
        <Tool run={run} command={COMMANDS.look} lit={sights.at && !sights.usable} />
        <Tool run={run} command={COMMANDS.wait} />
        <Tool run={run} command={COMMANDS.pack} lit={taught === 'pack'} />
        <MainButton run={run} />
      </nav>
    </footer>
  );
}

/** Carries on with the run: it fights if a foe threatens, and otherwise explores until only the stairs are left. */
function MainButton({ run }: { run: Run }) {
  const { client, explored, coach } = run;
  const fight = nearestFight(client);
  const threatened = fight && client.hero && isThreat(client.scene, client.hero, fight.target);
  const peaceful =
    client.route.length > 0 ? COMMANDS.stop : explored || client.scene.depth === 0 ? COMMANDS.stairs : COMMANDS.explore;
  const command = threatened ? COMMANDS.fight : peaceful;
  const foughtAt = useRef(Number.NEGATIVE_INFINITY);
  function press() {
    if (threatened) foughtAt.current = performance.now();
    if (threatened || performance.now() - foughtAt.current > AFTER_FIGHT_MS) perform(run, command);
  }
  const lit = command === COMMANDS.stairs || coach.lesson?.id === 'explore';
  return (
    <button type="button" class={`tool main ${threatened ? 'attack' : lit ? 'lit' : ''}`} onClick={press}>
      {threatened ? <Sprite look={lookOf(fight.target.look, 'creature')} /> : <Icon path={peaceful.icon} />}
      <span>{threatened ? t('Attack') : t(command.name)}</span>
      <Key>{keyLabel(command)}</Key>
    </button>
  );
}

/** What can be done where the hero stands. */
export function Prompt({ run }: { run: Run }) {
  const choice = choiceAtHand(run.client);
  const idleTalk = choice?.offer === 'talk' && run.client.foes.length > 0;
  if (!choice || idleTalk || run.client.watching || run.client.route.length > 0) return null;
  return (
    <button type="button" class="prompt" onClick={() => run.choose(choice)}>
      <Sprite look={lookOf(choice.target.look, choice.target.layer)} />
      <span>
        {wordFor(choice)} <small>{nameOf(choice.target.name)}</small>
      </span>
      {priceOf(choice) > 0 && <Price gold={priceOf(choice)} />}
      <Key>{keyLabel(COMMANDS.handle)}</Key>
    </button>
  );
}
