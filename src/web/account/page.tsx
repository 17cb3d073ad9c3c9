import type { ComponentChildren, ComponentType } from 'preact';
import { t } from '../shell/language.ts';
import { mount } from '../shell/mount.tsx';
import { SiteHeader } from './site-header.tsx';
import './page.css';

/** A page that scrolls, under the header. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="plain-page" data-menu>
      <SiteHeader />
      <main>
        <h1 class="shout">{title}</h1>
        {children}
      </main>
    </div>
  );
}

/** `title` is a `phrase`. */
export function showPage(title: string, Content: ComponentType, area = 'account'): void {
  mount(
    () => (
      <Page title={t(title)}>
        <Content />
      </Page>
    ),
    { title, area },
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
