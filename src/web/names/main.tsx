// These come first, so that each section's own rules outrank them.
import { phrase, t, translateAll } from '../shell/language.ts';
import './names.css';
import './parts/parts.css';
import { SiteHeader } from '../account/site-header.tsx';
import { mount } from '../shell/mount.tsx';
import { useObserved } from '../shell/observable.ts';
import { Choices } from '../shell/parts/choices.tsx';
import { IconCredit } from '../shell/parts/icon-credit.tsx';
import { BatchTab } from './batch/batch-tab.tsx';
import { tab } from './desk.ts';
import { FighterTab } from './fighter/fighter-tab.tsx';
import { PlayTab } from './play/play-tab.tsx';

const TABS = {
  play: phrase('Battle'),
  fighter: phrase('Fighter'),
  batch: phrase('Batch'),
};

function NamesPage() {
  const shown = useObserved(tab);

  // Every section stays mounted, so that a job goes on while another section is in view.
  return (
    <div class="names-page">
      <SiteHeader />
      <main>
        <header>
          <h1 class="shout">{t('Names')}</h1>
          <Choices
            label={t('Sections')}
            options={translateAll(TABS)}
            value={shown}
            onChange={(next) => (tab.value = next)}
          />
        </header>
        <div class="names-tab" hidden={shown !== 'play'}>
          <PlayTab />
        </div>
        <div class="names-tab" hidden={shown !== 'fighter'}>
          <FighterTab />
        </div>
        <div class="names-tab" hidden={shown !== 'batch'}>
          <BatchTab />
        </div>
      </main>
      <footer>
        {t('Plays Namerena (名字竞技场) by its rules, in your browser.')} <IconCredit />
      </footer>
    </div>
  );
}

mount(NamesPage, { title: phrase('Names'), area: 'names' });
