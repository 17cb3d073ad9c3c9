import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { SVGPathData } from 'svg-pathdata';
import type { Plugin } from 'vite';

const CALL = /\bgameIcon\('([^']*)'\)/g;
const CREDIT = `
## @iconify-json/game-icons (CC-BY-3.0)

The dungeon's creatures, items and buttons, and the pictures of skills and statuses in Names, are made from the icons of
https://game-icons.net, by Lorc, Delapouite and the other artists named at
https://github.com/game-icons/icons/blob/master/license.txt, under the Creative Commons Attribution 3.0 licence
(https://creativecommons.org/licenses/by/3.0/). Arena colours, shades and outlines them.
`;

/** An icon is 512 units wide and never shown larger than a thumb, so fractions of a unit only double its weight. */
const rounded = (outline: string) =>
  new SVGPathData(outline)
    .toAbs()
    .round(1)
    .toRel()
    .encode()
    .replace(/ (?=-)/g, '');

/** Turns each `gameIcon('name')` into that icon's outline, so that pages carry only the icons they use. */
export function gameIcons(licenseFile: string): Plugin {
  const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const icons: Record<string, { body: string } | undefined> = JSON.parse(readFileSync(file, 'utf8')).icons;
  return {
    name: 'game-icons',
    transform: {
      order: 'pre',
      filter: { code: 'gameIcon(' },
      handler(code) {
        return code.replace(CALL, (_call, name: string) => {
          const outline = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
          return outline ? JSON.stringify(rounded(outline)) : this.error(`there is no game icon named '${name}'`);
        });
      },
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const licenses = bundle[licenseFile];
        if (licenses?.type === 'asset') licenses.source += CREDIT;
        else this.error(`the icons' credit belongs in ${licenseFile}, which the build did not write`);
      },
    },
  };
}
