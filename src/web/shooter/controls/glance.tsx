import { WEAPONS } from '../../../shooter/rules/weapons.ts';
import { t } from '../../shell/language.ts';
import { type Action, keyOf } from './bindings.ts';
import './glance.css';

/** The controls in a few lines, for the lobby. */
export function ControlsGlance() {
  const labels = (...actions: Action[]) => actions.map((action) => keyOf(action).label);
  const keys = {
    [t('Move')]: labels('up', 'left', 'down', 'right'),
    [t('Aim and fire')]: [t('Mouse')],
    [t('Weapons')]: labels(...WEAPONS.map((_, weapon): Action => `weapon${weapon}`)),
    [t('Dash')]: labels('dash'),
    [t('Scores')]: labels('scores'),
    [t('Chat')]: labels('chat'),
  };
  return (
    <>
      <Glance audience="for-keys" controls={keys} />
      <Glance
        audience="for-touch"
        controls={{ [t('Move')]: [t('Left thumb')], [t('Aim and fire')]: [t('Right thumb')] }}
      />
    </>
  );
}

function Glance({ audience, controls }: { audience: string; controls: Record<string, string[]> }) {
  return (
    <dl class={`glance ${audience}`}>
      {Object.entries(controls).map(([purpose, labels]) => (
        <div key={purpose}>
          <dt class="caption">{purpose}</dt>
          <dd>
            {labels.map((label) => (
              <kbd key={label}>{label}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
