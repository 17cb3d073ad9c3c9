import { useId, useState } from 'preact/hooks';
import { MAX_NAME_CHARACTERS } from '../../../core/room.ts';
import {
  type HeroClass,
  type JoinRequest,
  type StartRequest,
  THEMES,
  type Theme,
} from '../../../dungeon/client/index.ts';
import { capitalised } from '../../../dungeon/wire/lines.ts';
import { Answered, useAnswer } from '../../account/answer.tsx';
import { currentUser } from '../../account/session.ts';
import { phrase, t } from '../../shell/language.ts';
import { remembered, useObserved } from '../../shell/observable.ts';
import { Sprite } from '../panels/sprite.tsx';

const THEME_NAMES: Record<Theme, string> = {
  normal: phrase('Classic'),
  gold: phrase('Rich in gold'),
  items: phrase('Rich in items'),
};
const heroName = remembered('name', '');
const heroClass = remembered('dungeon-class', '');

/** Who the player would go as. The class that they chose last time may have gone with its pack. */
export function useHero() {
  const asked = useAnswer<{ classes: HeroClass[] }>('dungeon/classes');
  const classes = asked.answer?.classes ?? [];
  const wanted = useObserved(heroClass);
  const chosen: HeroClass | undefined = classes.find(({ id }) => id === wanted) ?? classes[0];
  const request = (): JoinRequest => ({ name: heroName.value, class: chosen?.id });
  return { asked, chosen, request };
}

export function ClassChoice({ hero: { asked, chosen } }: { hero: ReturnType<typeof useHero> }) {
  const group = useId();
  return (
    <fieldset class="classes" aria-label={t('Class')}>
      <Answered asked={asked}>
        {({ classes }) => (
          <>
            <div>
              {classes.map(({ id, name, look }) => (
                <label key={id}>
                  <input
                    type="radio"
                    name={group}
                    checked={id === chosen?.id}
                    onChange={() => {
                      heroClass.value = id;
                    }}
                  />
                  <Sprite look={look} layer="creature" />
                  {capitalised(t(name))}
                </label>
              ))}
            </div>
            <p>{t(chosen?.text ?? '')}</p>
          </>
        )}
      </Answered>
    </fieldset>
  );
}

interface Props {
  /** The words of its button. */
  action: string;
  primary: boolean;
  /** The dungeon is still to be chosen. */
  themed: boolean;
  busy: boolean;
  onSubmit(request: StartRequest): void;
  /** The classes could not be fetched, and the player asks again. */
  onRetry(): void;
}

export function HeroForm({ action, primary, themed, busy, onSubmit, onRetry }: Props) {
  const user = useObserved(currentUser);
  const name = useObserved(heroName);
  const hero = useHero();
  const [theme, setTheme] = useState<Theme>('normal');

  function reload() {
    hero.asked.reload();
    onRetry();
  }

  function submit(event: Event) {
    event.preventDefault();
    onSubmit({ ...hero.request(), ...(themed && { theme }) });
  }

  return (
    <form class="hero-form" onSubmit={submit}>
      <ClassChoice hero={{ ...hero, asked: { ...hero.asked, reload } }} />
      <label>
        <span class="caption">{t('Your name')}</span>
        <input
          name="name"
          value={user?.name ?? name}
          disabled={user !== null}
          placeholder="player"
          maxLength={MAX_NAME_CHARACTERS}
          autocomplete="nickname"
          spellcheck={false}
          onInput={({ currentTarget }) => {
            heroName.value = currentTarget.value;
          }}
        />
      </label>
      {themed && (
        <label>
          <span class="caption">{t('Dungeon')}</span>
          <select value={theme} onChange={({ currentTarget }) => setTheme(currentTarget.value as Theme)}>
            {THEMES.map((each) => (
              <option key={each} value={each}>
                {t(THEME_NAMES[each])}
              </option>
            ))}
          </select>
        </label>
      )}
      <button type="submit" class={primary ? 'button primary' : 'button'} disabled={busy}>
        {action}
      </button>
    </form>
  );
}
