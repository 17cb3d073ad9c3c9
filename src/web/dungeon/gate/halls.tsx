import { useState } from 'preact/hooks';
import type { JoinRequest } from '../../../dungeon/client/index.ts';
import { DungeonRecords } from '../../account/dungeon-records.tsx';
import { phrase, t } from '../../shell/language.ts';
import { Sheet } from '../panels/sheet.tsx';
import { Sprite } from '../panels/sprite.tsx';
import { Bestiary } from './bestiary.tsx';
import { DailyDungeon } from './daily.tsx';
import './halls.css';

const HALLS = {
  daily: { title: phrase('Daily dungeon'), look: 'crown' },
  records: { title: phrase('Past runs'), look: 'fallen' },
  bestiary: { title: phrase('Bestiary'), look: 'whelp' },
};
type Hall = keyof typeof HALLS;

/** What outlasts a run. Each is fetched only when it is opened. */
export function Halls({ onDaily }: { onDaily(request: JoinRequest): void }) {
  const [open, setOpen] = useState<Hall>();
  const play = (request: JoinRequest) => {
    setOpen(undefined);
    onDaily(request);
  };
  return (
    <div class="halls">
      {(Object.keys(HALLS) as Hall[]).map((hall) => (
        <button key={hall} type="button" aria-haspopup="dialog" onClick={() => setOpen(hall)}>
          <Sprite look={HALLS[hall].look} />
          {t(HALLS[hall].title)}
        </button>
      ))}
      {open && (
        <Sheet title={t(HALLS[open].title)} class="hall" onClose={() => setOpen(undefined)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <div class="sheet-body" tabIndex={0}>
            {open === 'daily' && <DailyDungeon onPlay={play} />}
            {open === 'records' && (
              <DungeonRecords path="dungeon/records" picture={({ look }) => <Sprite look={look} layer="creature" />} />
            )}
            {open === 'bestiary' && <Bestiary />}
          </div>
        </Sheet>
      )}
    </div>
  );
}
