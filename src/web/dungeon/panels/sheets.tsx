/** The smaller panels. */

import { useLayoutEffect, useRef } from 'preact/hooks';
import { phrase, t } from '../../shell/language.ts';
import { LanguageChoice } from '../../shell/language-choice.tsx';
import { useObserved } from '../../shell/observable.ts';
import { soundOn } from '../../shell/speaker.ts';
import { COMMANDS, type Command, keyLabel, perform } from '../input/commands.ts';
import { lineWords } from '../log-words.ts';
import type { Run } from '../run.ts';
import { Sheet } from './sheet.tsx';

const GESTURES = [
  [phrase('Tap'), phrase('Walk, fetch, attack or talk')],
  [phrase('Tap your hero'), phrase('Stop, or wait a turn')],
  [phrase('Press and flick'), phrase('Choose another action')],
  [phrase('Hold'), phrase('Look at anything')],
  [phrase('Swipe left'), phrase('Pack')],
  [phrase('Swipe right'), phrase('Log')],
  [phrase('Pinch'), phrase('Zoom')],
];
const OTHER_KEYS = [
  [phrase('Click'), phrase('Walk, fetch, attack or talk')],
  [phrase('Right click'), phrase('Look, and other choices')],
  ['W A S D', phrase('Step; arrows and number pad too')],
  ['Q E Z C', phrase('Step diagonally')],
  ['1 … 9', phrase('Aim from the belt; again to use')],
  ['Tab', phrase('Next target')],
];

export function Log({ run }: { run: Run }) {
  const { log } = run.client;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [log]);
  return (
    <Sheet title={t('Log')} side="left" onClose={() => run.open(undefined)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <ol ref={list} class="sheet-body log" tabIndex={0}>
        {log.length === 0 && <li>{t('Nothing has happened since you came back.')}</li>}
        {log.map((line, at) => (
          <li key={at} class={line.tone}>
            {lineWords(line)}
          </li>
        ))}
      </ol>
    </Sheet>
  );
}

export function Menu({ run }: { run: Run }) {
  const { watching } = run.client;
  const sound = useObserved(soundOn);
  const toggleSound = () => {
    soundOn.value = !sound;
  };
  return (
    <Sheet title={t('Menu')} onClose={() => run.open(undefined)}>
      <div class="sheet-body choices">
        <button type="button" class="button primary wide" data-first onClick={() => run.open(undefined)}>
          {watching ? t('Watch on') : t('Play on')}
        </button>
        <button type="button" class="button" onClick={() => perform(run, COMMANDS.help)}>
          {t(COMMANDS.help.name)}
        </button>
        <button type="button" class="button" onClick={toggleSound}>
          {sound ? t('Sound on') : t('Sound off')}
        </button>
        <button type="button" class="button" onClick={() => run.zoom(-1)}>
          {t(COMMANDS.zoomOut.name)}
        </button>
        <button type="button" class="button" onClick={() => run.zoom(1)}>
          {t(COMMANDS.zoomIn.name)}
        </button>
        <LanguageChoice />
        <button type="button" class="button wide" onClick={() => run.leave()}>
          {watching ? t('Stop watching') : t('Save and leave')}
        </button>
        {!watching && (
          <small class="wide">{t('The run is saved as you play, and your hero is safe while you are away.')}</small>
        )}
      </div>
    </Sheet>
  );
}

export function Help({ run }: { run: Run }) {
  const keys = [...OTHER_KEYS, ...Object.values<Command>(COMMANDS).map((command) => [keyLabel(command), command.name])];
  const table = (rows: string[][], kind: string) => (
    <dl class={`help ${kind}`}>
      {rows.map(([how, what]) => (
        <div key={how}>
          <dt>{t(how)}</dt>
          <dd>{t(what)}</dd>
        </div>
      ))}
    </dl>
  );
  return (
    <Sheet title={t(COMMANDS.help.name)} onClose={() => run.open(undefined)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="sheet-body" tabIndex={0}>
        <p>
          {t(
            'Fight your way down to floor {last}. Monsters can hurt you only when you act, so think as long as you like. You heal as you uncover new ground, and a friend can revive you.',
            { last: run.client.scene.lastDepth },
          )}
        </p>
        {table(GESTURES, 'for-touch')}
        {table(keys, 'for-keys')}
      </div>
    </Sheet>
  );
}

export function Retire({ run }: { run: Run }) {
  return (
    <Sheet title={t('Retire?')} onClose={() => run.open(undefined)}>
      <div class="sheet-body choices">
        <p class="wide">{t('This road leads away from the village. Your run ends, and you cannot come back to it.')}</p>
        <button type="button" class="button primary" data-first onClick={() => run.open(undefined)}>
          {t('Stay')}
        </button>
        <button type="button" class="button" onClick={() => run.retire()}>
          {t('Retire')}
        </button>
      </div>
    </Sheet>
  );
}
