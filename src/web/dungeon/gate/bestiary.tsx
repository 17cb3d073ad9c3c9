import { useState } from 'preact/hooks';
import type { Beast } from '../../../dungeon/client/index.ts';
import { capitalised } from '../../../dungeon/wire/lines.ts';
import { Answered, useAnswer } from '../../account/answer.tsx';
import { t } from '../../shell/language.ts';
import { Figures } from '../panels/figures.tsx';
import { Sheet } from '../panels/sheet.tsx';
import { Sprite } from '../panels/sprite.tsx';

const named = (name: string) => capitalised(t(name));

export function Bestiary() {
  const [chosen, setChosen] = useState<Beast>();
  return (
    <Answered asked={useAnswer<{ beasts: Beast[] }>('dungeon/bestiary')}>
      {({ beasts }) => (
        <>
          <p>
            {t('You have met {met} of {all}.', { met: beasts.filter(({ known }) => known).length, all: beasts.length })}
          </p>
          <ul class="beasts">
            {beasts.map((beast, at) => (
              <li key={at}>
                <button type="button" class={beast.known?.rarity ?? 'unmet'} onClick={() => setChosen(beast)}>
                  <Sprite look={beast.look} layer="creature" shadow={!beast.known} />
                  {beast.known ? named(beast.known.name) : t('Floor {depth}', { depth: beast.depth })}
                </button>
              </li>
            ))}
          </ul>
          {chosen && <Page beast={chosen} onClose={() => setChosen(undefined)} />}
        </>
      )}
    </Answered>
  );
}

function Page({ beast: { look, depth, known }, onClose }: { beast: Beast; onClose(): void }) {
  return (
    <Sheet title={known ? named(known.name) : t('Not met yet')} class="beast" onClose={onClose}>
      <div class="sheet-body">
        <Sprite look={look} layer="creature" shadow={!known} />
        {known && <Facts known={known} />}
        <small>{t('Found from floor {depth} down.', { depth })}</small>
      </div>
    </Sheet>
  );
}

function Facts({ known: { text, hp, attack, defence, slain, traits, skills } }: { known: Required<Beast>['known'] }) {
  const figures = { [t('Health')]: hp, [t('Attack')]: attack, [t('Defence')]: defence, [t('Slain')]: slain };
  return (
    <>
      <p>{t(text)}</p>
      <Figures of={figures} />
      {traits.length > 0 && <p>{traits.map((trait) => t(trait)).join(' · ')}</p>}
      {skills.map((skill) => (
        <p key={skill.name}>
          <b>{named(skill.name)}</b> {t(skill.text)}
        </p>
      ))}
    </>
  );
}
