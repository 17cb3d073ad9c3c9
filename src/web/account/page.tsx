import { type ComponentChildren, render } from 'preact';
import { Logo } from '../shell/logo.tsx';
import { AccountBar } from './account-bar.tsx';
import './page.css';

/** Shows a page that scrolls, under the logo and the account bar. */
export function showPage(title: string, content: ComponentChildren): void {
  render(
    <div class="plain-page">
      <header>
        <a href="./" aria-label="Arena: back to the lobby">
          <Logo />
        </a>
        <AccountBar />
      </header>
      <main>
        <h1 class="shout">{title}</h1>
        {content}
      </main>
    </div>,
    document.getElementById('app') as HTMLElement,
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="page-section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
