import { useEffect, useRef, useState } from 'preact/hooks';
import { phrase } from '../shell/language.ts';
import { mount } from '../shell/mount.tsx';
import { steerMenusByGamepad } from '../shell/pad-menus.ts';
import { type Opened, openFile, openLink } from './open.ts';
import { ReplayScreen } from './replay-screen.tsx';
import { Shelf } from './shelf.tsx';

const linkedId = () => new URLSearchParams(location.search).get('id')?.trim();

function App() {
  const [opened, setOpened] = useState<Opened>();
  const [problem, setProblem] = useState('');
  const [loading, setLoading] = useState(Boolean(linkedId()));
  const latest = useRef<unknown>(undefined);

  async function show(opening: Promise<Opened | string>) {
    latest.current = opening;
    setOpened(undefined);
    setProblem('');
    setLoading(true);
    const outcome = await opening;
    // A file may have been chosen while a link was still loading.
    if (latest.current !== opening) return;
    setLoading(false);
    if (typeof outcome === 'string') setProblem(outcome);
    else setOpened(outcome);
  }

  /** The address must not go on naming a replay that is no longer the one shown. */
  function leave() {
    history.replaceState(null, '', location.pathname);
    setOpened(undefined);
  }

  function takeFile(file: File | undefined) {
    if (!file) return;
    leave();
    show(openFile(file));
  }

  useEffect(() => {
    const id = linkedId();
    if (id) show(openLink(id));
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      takeFile(event.dataTransfer?.files[0]);
    });
  }, []);

  if (opened) return <ReplayScreen key={opened} opened={opened} onLeave={leave} />;
  return <Shelf loading={loading} problem={problem} onFile={takeFile} />;
}

steerMenusByGamepad();
mount(App, { title: phrase('Replays'), area: 'replay' });
