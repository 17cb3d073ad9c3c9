import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { DEFAULT_FIGHTS } from '../../../names/batch/series.ts';
import { InputError } from '../../../names/input/errors.ts';
import { t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { CopyField } from '../../shell/parts/copy-field.tsx';
import { battleNames, tab } from '../desk.ts';
import { Theatre } from '../fight/theatre.tsx';
import { FightCount, NamesBox } from '../parts/fields.tsx';
import { Problem } from '../parts/problem.tsx';
import { Rates } from '../rate/rates.tsx';
import { fragmentOf, type Plan, planOf, type Request, requestOfLink, reseeded } from './request.ts';
import { Syntax, Welcome } from './welcome.tsx';
import './play.css';

interface Shown {
  readonly plan?: Plan;
  readonly failure?: unknown;
  /** Tells one run from the next, so that asking for the same again starts afresh. */
  readonly serial?: number;
}

const readAddress = () => requestOfLink(location.hash);

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split('\n').slice(0, line);
  const end = lines.join('\n').length;
  box.setSelectionRange(end - lines[lines.length - 1].length, end);
}

export function PlayTab() {
  const names = useObserved(battleNames);
  const [fights, setFights] = useState(DEFAULT_FIGHTS);
  const [{ plan, failure, serial }, setShown] = useState<Shown>({});
  const box = useRef<HTMLTextAreaElement>(null);
  const result = useRef<HTMLDivElement>(null);

  const fail = useCallback((failure: unknown) => {
    setShown({ failure });
    box.current?.focus();
    if (box.current && failure instanceof InputError && failure.line) selectLine(box.current, failure.line);
  }, []);

  function open(read: () => Request | null): void {
    try {
      const request = read();
      if (request === null) {
        setShown({});
        return;
      }
      battleNames.value = request.input;
      tab.value = 'play';
      setFights(request.fights);
      const plan = planOf(request);
      const fragment = fragmentOf(request);
      // A link that was followed is only put in its usual form, or the Back button could never get past it.
      if (read === readAddress || fragment === location.hash) history.replaceState(null, '', fragment);
      else history.pushState(null, '', fragment);
      setShown(({ serial = 0 }) => ({ plan, serial: serial + 1 }));
    } catch (error) {
      fail(error);
    }
  }

  /** A pasted link is followed as it is by the main button, and lends only its names to the others. */
  const start = (action: Request['action'], input = battleNames.value) =>
    open(() => {
      const linked = requestOfLink(input);
      return linked && action === 'fight' ? linked : { input: linked?.input ?? input, action, fights };
    });

  useLayoutEffect(() => {
    const follow = () => open(readAddress);
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useLayoutEffect(() => {
    if (plan === undefined) return;
    result.current?.focus({ preventScroll: true });
    result.current?.scrollIntoView({ block: 'nearest' });
  }, [plan]);

  return (
    <div class="with-form play-tab">
      <form
        class="panel"
        onSubmit={(event) => {
          event.preventDefault();
          start('fight');
        }}
      >
        <NamesBox
          label={t('Names##a list')}
          placeholder={t('One name a line,\nor a share link')}
          value={names}
          boxRef={box}
          onChange={(text) => (battleNames.value = text)}
        />
        <Problem failure={failure} />
        <button type="submit" class="button primary" title="Ctrl+Enter">
          {t('Fight')}
        </button>
        <div class="button-row">
          {(['rate', 'score'] as const).map((action) => (
            <button key={action} type="button" class="button" onClick={() => start(action)}>
              {action === 'rate' ? t('Win rate') : t('Score##of a name')}
            </button>
          ))}
        </div>
        <FightCount value={fights} onChange={setFights} />
        {plan && <CopyField isLink label={t('Link to this result')} text={location.href} />}
        <Syntax />
      </form>
      <div class="play-result" ref={result} tabIndex={-1}>
        {plan === undefined && <Welcome onPick={(input) => start('fight', input)} />}
        {plan?.kind === 'measure' && <Rates key={serial} plan={plan} onFailure={fail} />}
        {plan?.kind === 'fight' && (
          <Theatre key={serial} {...plan} onFailure={fail} onRematch={() => start('fight', reseeded(plan.input))} />
        )}
      </div>
    </div>
  );
}
