import { Avatar } from '../../shell/avatar.tsx';
import { phrase, t } from '../../shell/language.ts';
import { Glyph } from '../parts/glyph.tsx';

type Example = keyof typeof EXAMPLE_NAMES;

const EXAMPLES: Record<Example, (names: string[]) => string[]> = {
  duel: (names) => [names[0], names[4]],
  teams: (names) => [...names.slice(0, 3), '', ...names.slice(3, 6)],
  brawl: (names) => names,
  boss: (names) => [...names.slice(0, 4), '', 'slime@!'],
  test: (names) => ['!test!', '', names[2], '', names[5]],
};

const EXAMPLE_NAMES = {
  duel: phrase('A duel'),
  teams: phrase('Three a side'),
  brawl: phrase('Free for all'),
  boss: phrase('A boss'),
  test: phrase('A win rate'),
};
const TREES = phrase('Ash Birch Cedar Hazel Maple Oak Rowan Willow');

const RULES = [
  [phrase('ash⏎oak'), phrase('Each line fights for itself.')],
  [phrase('ash⏎⏎oak'), phrase('A blank line parts the sides.')],
  [phrase('ash@wood'), phrase('Team-mates share an icon, and may strengthen each other.')],
  [phrase('ash+stick'), phrase('Any text is a weapon.')],
  ['slime@!', phrase('A boss. Also mario, sonic, mosquito, yuri, ikaruga, conan, aokiji, lazy, covid and saitama.')],
  ['seed:7@!', phrase('The same fighters, with other luck.')],
  ['!test!', phrase('As the first line: a score for one side, or a win rate for two.')],
];

export function Welcome({ onPick }: { onPick(input: string): void }) {
  const trees = t(TREES).split(' ');
  return (
    <section class="panel empty-state">
      <div class="welcome-line">
        {trees.slice(0, 2).map((name) => (
          <Avatar key={name} name={name} />
        ))}
        <Glyph name="swords" />
        {trees.slice(4, 6).map((name) => (
          <Avatar key={name} name={name} />
        ))}
      </div>
      <h2>{t('Every name is a fighter')}</h2>
      <p>{t('Type two names and see who wins. The same names always fight the same fight. Or try one of these:')}</p>
      <div class="button-row">
        {(Object.keys(EXAMPLES) as Example[]).map((example) => (
          <button
            key={example}
            type="button"
            class="button"
            onClick={() => onPick(EXAMPLES[example](trees).join('\n'))}
          >
            {t(EXAMPLE_NAMES[example])}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Syntax() {
  return (
    <details class="syntax">
      <summary>{t('How to write names')}</summary>
      <dl>
        {RULES.map(([sample, meaning]) => (
          <div key={sample}>
            <dt>{t(sample)}</dt>
            <dd>{t(meaning)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
