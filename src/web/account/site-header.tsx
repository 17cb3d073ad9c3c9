import { t } from '../shell/language.ts';
import { LanguageChoice } from '../shell/language-choice.tsx';
import { Logo } from '../shell/logo.tsx';
import { useObserved } from '../shell/observable.ts';
import { AccountBar } from './account-bar.tsx';
import { currentUser } from './session.ts';
import './site-header.css';

/** The top of every page: the ways to the others, the language, and who is logged in. */
export function SiteHeader() {
  const role = useObserved(currentUser)?.role ?? 'user';
  const here = location.pathname.replace(/.*\/|(index)?\.html$/g, '');
  const pages = {
    '': t('Shooter'),
    dungeon: t('Dungeon'),
    names: t('Names'),
    leaderboard: t('Leaderboard'),
    ...(role !== 'user' && { admin: t('Admin') }),
  };
  return (
    <header class="site-header">
      <Logo />
      <nav aria-label="Arena">
        {Object.entries(pages).map(([page, name]) => (
          <a key={page} href={`./${page}`} aria-current={page === here ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <LanguageChoice />
      <AccountBar />
    </header>
  );
}
