import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../src/web/shell/language.ts';

const WEB = 'src/web';
const INDEX = 'virtual:catalogues';

const PAGE_AREAS = ['lobby', 'replay', 'dungeon', 'names', 'account', 'admin'];
const BORROWED: Record<string, string[] | undefined> = { lobby: ['shooter'], replay: ['shooter'] };

export const TRANSLATED = Object.keys(LANGUAGES).filter((language) => language !== 'en');

/** Every `words.json`. Each has the languages of a text side by side, and belongs to the area whose folder it is in. */
export const wordFiles = () =>
  readdirSync(WEB, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('words.json'))
    .sort()
    .map((file) => ({
      file: join(WEB, file),
      area: file.split(sep)[0],
      words: JSON.parse(readFileSync(join(WEB, file), 'utf8')) as Record<string, Record<string, string>>,
    }));

/** The translations of all that an area's page can show. */
export function catalogueOf(area: string, language: string): Record<string, string> {
  const files = wordFiles();
  const areas = ['shell', 'account', ...(BORROWED[area] ?? []), area];
  const rows = areas.flatMap((one) => files.flatMap((file) => (file.area === one ? Object.entries(file.words) : [])));
  return Object.fromEntries(rows.map(([english, row]) => [english, row[language]]));
}

function index(): string {
  const loaders = (area: string) => TRANSLATED.map((one) => `${one}: () => import('${INDEX}/${area}-${one}')`);
  return `export const CATALOGUES = { ${PAGE_AREAS.map((area) => `${area}: { ${loaders(area)} }`)} };`;
}

/** Makes one module for each page in each language, since the headers of several would weigh as much as the words. */
export const catalogues: Plugin = {
  name: 'catalogues',
  resolveId: { filter: { id: new RegExp(`^${INDEX}`) }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: new RegExp(`^\0${INDEX}`) },
    handler(id) {
      const [, area, language] = id.split(/[/-]/);
      return area ? `export default ${JSON.stringify(catalogueOf(area, language))};` : index();
    },
  },
};
