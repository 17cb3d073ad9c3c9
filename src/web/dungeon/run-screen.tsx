import type { ComponentType } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Admission } from '../../dungeon/client/index.ts';
import { t } from '../shell/language.ts';
import { useObserved } from '../shell/observable.ts';
import type { Parting } from '../shell/seat.ts';
import { isOver } from './company.ts';
import { HoverLabel, OfferRing, SightsCard } from './panels/cards.tsx';
import { Controls, Prompt } from './panels/controls.tsx';
import { EndingSheet } from './panels/ending.tsx';
import { FloorMap } from './panels/floor-map.tsx';
import { Advice, Arrival, Bubbles, Feed } from './panels/news.tsx';
import { Pack } from './panels/pack.tsx';
import { Party } from './panels/party.tsx';
import { Help, Log, Menu, Retire } from './panels/sheets.tsx';
import { BossBar, Company, IN_PERIL, Status } from './panels/status.tsx';
import { Trade } from './panels/trade.tsx';
import { WatcherControls } from './panels/watcher.tsx';
import { type Panel, Run } from './run.ts';
import { titleOf } from './wording.ts';
import './run-screen.css';

const PANELS: Record<Panel, ComponentType<{ run: Run }>> = {
  pack: Pack,
  log: Log,
  map: FloorMap,
  party: Party,
  menu: Menu,
  help: Help,
  trade: Trade,
  retire: Retire,
};

export interface RunProps {
  admission: Admission;
  onEnd(parting: Parting | undefined): void;
}

/** The run cleans up after itself, and then calls `onEnd`. */
export function RunScreen({ admission, onEnd }: RunProps) {
  const field = useRef<HTMLCanvasElement>(null);
  const [run, setRun] = useState<Run>();
  useLayoutEffect(() => {
    const run = new Run(admission, field.current as HTMLCanvasElement, onEnd);
    // For the browser's console and the tests to look at.
    Object.assign(window, { run });
    setRun(run);
  }, [admission]);

  // A clicked button that kept the focus would take the next Space or Enter for itself.
  const keepFocus = (event: MouseEvent) => (event.target as Element).closest('dialog') || event.preventDefault();
  return (
    <main class="run" onMouseDown={keepFocus}>
      <canvas ref={field} class="floor" role="img" aria-label={t('The dungeon')} />
      {run && <Hud run={run} />}
    </main>
  );
}

function Hud({ run }: { run: Run }) {
  useObserved(run.revision);
  const { sheet, scene, ending } = run.client;
  const OpenPanel = run.panel && PANELS[run.panel];
  return (
    <>
      <div class={sheet.hp < IN_PERIL * sheet.maxHp ? 'overlay in-peril' : 'overlay'}>
        <h1 class="unseen">{titleOf(scene.name) || t('The dungeon')}</h1>
        <Bubbles run={run} />
        <Arrival run={run} />
        <div class="above">
          <Company run={run} />
          <BossBar client={run.client} />
          <Advice run={run} />
        </div>
        <div class="below" hidden={run.sights.at !== undefined}>
          <Feed run={run} />
          <Prompt run={run} />
        </div>
        <HoverLabel run={run} />
        <OfferRing run={run} />
        <SightsCard run={run} />
      </div>
      <Status run={run} />
      {run.client.watching ? <WatcherControls run={run} /> : <Controls run={run} />}
      {ending && isOver(run.client) ? <EndingSheet run={run} ending={ending} /> : OpenPanel && <OpenPanel run={run} />}
    </>
  );
}
