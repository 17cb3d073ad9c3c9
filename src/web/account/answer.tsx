import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Failure, Loading } from '../shell/parts/states.tsx';
import { callApi } from './api.ts';

export interface Asked<Answer> {
  /** The last that came for this path. It stays while a reload is under way, or has failed. */
  readonly answer?: Answer;
  readonly failure?: string;
  reload(): void;
}

/** Follows `GET api/PATH`, asking again every so often while the page is in view if `everySeconds` is given. */
export function useAnswer<Answer>(path: string, everySeconds?: number): Asked<Answer> {
  const [state, setState] = useState<{ path?: string; answer?: Answer; failure?: string }>({});
  const [round, setRound] = useState(0);
  const reload = () => setRound((count) => count + 1);

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const askAgain = () => (document.hidden ? plan() : reload());
    function plan() {
      if (wanted && everySeconds) timer = setTimeout(askAgain, everySeconds * 1000);
    }
    callApi<Answer>(path)
      .then(
        (answer) => wanted && setState({ path, answer }),
        ({ message }: Error) =>
          wanted && setState((last) => ({ ...(last.path === path ? last : { path }), failure: message })),
      )
      .then(plan);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, round, everySeconds]);

  return { ...(state.path === path && state), reload };
}

export function Answered<Answer>({
  asked,
  children,
}: {
  asked: Asked<Answer>;
  children(answer: Answer): ComponentChildren;
}) {
  const { answer, failure, reload } = asked;
  return (
    <>
      {failure && <Failure onRetry={reload}>{failure}</Failure>}
      {answer ? children(answer) : !failure && <Loading />}
    </>
  );
}
