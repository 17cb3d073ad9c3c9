import type { HtmlTagDescriptor, Plugin } from 'vite';

const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><circle cx='16' cy='16' r='15' fill='#ffd23f'/><rect x='7' y='9' width='21' height='12' rx='6' fill='#0d0f22'/><path d='M14 12v6m7-6v6' stroke='#fff' stroke-width='3'/></svg>`;

const TAGS: HtmlTagDescriptor[] = [
  { tag: 'meta', attrs: { charset: 'utf-8' } },
  { tag: 'meta', attrs: { name: 'viewport', content: 'width=device-width, initial-scale=1, viewport-fit=cover' } },
  { tag: 'meta', attrs: { name: 'theme-color', content: '#0d0f22' } },
  { tag: 'link', attrs: { rel: 'stylesheet', href: './shell/theme.css' } },
  { tag: 'div', attrs: { id: 'app' }, injectTo: 'body' },
  { tag: 'noscript', children: 'Arena needs JavaScript.', injectTo: 'body' },
];

const USUAL_ICON = {
  tag: 'link',
  attrs: { rel: 'icon', href: `data:image/svg+xml,${ICON.replace(/[<>#]/g, encodeURIComponent)}` },
};

/** Gives each page what all have, so that its own file holds only its title, its script and perhaps an icon. */
export const sharedHead: Plugin = {
  name: 'shared-head',
  transformIndexHtml: { order: 'pre', handler: (html) => (html.includes('rel="icon"') ? TAGS : [...TAGS, USUAL_ICON]) },
};
