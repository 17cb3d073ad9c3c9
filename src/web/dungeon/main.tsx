import { useEffect, useState } from 'preact/hooks';
import type { Admission } from '../../dungeon/client/index.ts';
import { phrase } from '../shell/language.ts';
import { mount } from '../shell/mount.tsx';
import { onDemand } from '../shell/parts/on-demand.tsx';
import type { Parting } from '../shell/seat.ts';
import { Gate } from './gate/gate.tsx';
import type { RunProps } from './run-screen.tsx';

const loadRunScreen = async () => (await import('./run-screen.tsx')).RunScreen;
const RunScreen = onDemand<RunProps & { onClose(): void }>(loadRunScreen);

/** The choice of transport outlasts each change of address, so that it holds after a reload too. */
function showAddress(query: Record<string, string>): void {
  const transport = new URLSearchParams(location.search).get('transport');
  const search = String(new URLSearchParams({ ...query, ...(transport && { transport }) }));
  history.replaceState(history.state, '', location.pathname + (search && `?${search}`));
}

function App() {
  const [admission, setAdmission] = useState<Admission>();
  const [parting, setParting] = useState<Parting>();
  // The game comes while the player reads the gate. A failure is told when it is needed.
  useEffect(() => void loadRunScreen().catch(() => {}), []);

  // During a run the address is its link, so a reload comes back to it and the browser's own Share works.
  function enter(admitted: Admission) {
    const { id, invite, watch } = admitted.run;
    showAddress(admitted.watching ? { watch } : invite ? { invite } : { run: id });
    setAdmission(admitted);
  }

  // A watcher who was sent away keeps the link, and can try it again from the gate.
  function leave(why: Parting | undefined) {
    if (!why || !admission?.watching) showAddress({});
    setParting(why);
    setAdmission(undefined);
  }

  if (admission) return <RunScreen admission={admission} onEnd={leave} onClose={() => leave(undefined)} />;
  return <Gate parting={parting} onAdmitted={enter} />;
}

mount(App, { title: phrase('Dungeon'), area: 'dungeon' });
