// These come first, so that each section's own rules outrank them.
import './names.css';
import './parts/parts.css';
import { render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { AccountBar } from '../account/account-bar.tsx';
import { Logo } from '../shell/logo.tsx';
import { useObserved } from '../shell/observable.ts';
import { Choices } from '../shell/parts/choices.tsx';
import { BatchTab } from './batch/batch-tab.tsx';
import { tab } from './desk.ts';
import { FighterTab } from './fighter/fighter-tab.tsx';
import { PlayTab } from './play/play-tab.tsx';
import { LANGUAGES, language, useWords } from './words/language.ts';

function NamesPage() {
  const words = useWords();
  const shown = useObserved(tab);
  useLayoutEffect(() => {
    document.documentElement.lang = words.tag;
    document.title = `${words.title} · Arena`;
  }, [words]);

  // Every section stays mounted, so that a job goes on while another section is in view.
  return (
    <div class="names-page">
      <header>
        <a href="./" aria-label={words.home}>
          <Logo />
        </a>
        <h1 class="shout">{words.title}</h1>
        <nav>
          <Choices label={words.sections} options={words.tabs} value={shown} onChange={(next) => (tab.value = next)} />
        </nav>
        <Choices
          label={words.language}
          options={LANGUAGES}
          value={language.value}
          onChange={(next) => (language.value = next)}
        />
        <div class="names-account">
          <AccountBar words={words.account} />
        </div>
      </header>
      <main>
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
        {words.credit}{' '}
        <a href="https://game-icons.net" rel="noreferrer">
          game-icons.net
        </a>{' '}
        ·{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">
          CC BY 3.0
        </a>{' '}
        · <a href="licenses.txt">{words.licences}</a>
      </footer>
    </div>
  );
}

render(<NamesPage />, document.getElementById('app') as HTMLElement);
