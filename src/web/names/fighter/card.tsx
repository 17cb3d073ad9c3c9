import { ATTRIBUTES } from '../../../names/engine/attributes.ts';
import { SHOWN_OFFSET } from '../../../names/input/overlay.ts';
import type { Profile } from '../../../names/profile.ts';
import { displayName } from '../../../names/text/language.ts';
import { Avatar } from '../../shell/avatar.tsx';
import { t } from '../../shell/language.ts';
import { Glyph, glyphFor } from '../parts/glyph.tsx';
import { ATTRIBUTE_NAMES, battleTexts, skillName } from '../terms.ts';
import './card.css';

/** A full bar: about the most that a plain name can have. */
const FULL = { attribute: 100, hp: 420, level: 100 };

const Bar = ({ share }: { share: number }) => <span class="bar" style={{ '--share': Math.min(share, 1) }} />;

export function Card({ profile }: { profile: Profile }) {
  const { name, team, attributes, stats, skills, actions } = profile;
  const active = [...new Set(actions)].flatMap((action) => skills.filter((skill) => skill.name === action));
  return (
    <article class="card">
      <header>
        <Avatar name={team} />
        <h2>
          <bdi>{displayName(profile, battleTexts())}</bdi>
        </h2>
        <p class="muted">
          {team !== name && (
            <span>
              {t('Team')} <bdi>{team}</bdi>
            </span>
          )}
          <span>
            {t('MP')} {profile.mp}
          </span>
          <span>
            {t('Name factor')} {profile.nameFactor.toFixed(2)}
          </span>
        </p>
      </header>
      <table>
        <thead>
          <tr class="caption">
            <th colSpan={3}>{t('Attributes')}</th>
            <th>{t('In battle')}</th>
          </tr>
        </thead>
        <tbody>
          {ATTRIBUTES.map((attribute) => {
            const shown = attributes[attribute] + (attribute === 'hp' ? 0 : SHOWN_OFFSET);
            return (
              <tr key={attribute}>
                <th scope="row">{t(ATTRIBUTE_NAMES[attribute])}</th>
                <td>
                  <Bar share={shown / (attribute === 'hp' ? FULL.hp : FULL.attribute)} />
                </td>
                <td>{shown}</td>
                <td class="muted">{stats[attribute]}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="aside">
        {t(
          'The game shows all but HP 36 higher than they count. In battle the name factor applies, and speed gains 160.',
        )}
      </p>
      <Skills title={t('Actions, in the order tried')} skills={active} />
      <Skills title={t('Passive skills')} skills={skills.filter((skill) => !active.includes(skill))} />
      {profile.title !== null && <p class="aside">{t('A boss has powers of its own besides.')}</p>}
    </article>
  );
}

function Skills({ title, skills }: { title: string; skills: Profile['skills'] }) {
  return (
    <section aria-label={title}>
      <h3 class="caption">{title}</h3>
      {skills.length === 0 && <p class="muted">{t('None')}</p>}
      <ol>
        {skills.map(({ name, level }, place) => (
          <li key={place} title={name}>
            <Glyph name={glyphFor(name)} />
            <span>{skillName(name)}</span>
            <b>{level}</b>
            <Bar share={level / FULL.level} />
          </li>
        ))}
      </ol>
    </section>
  );
}
