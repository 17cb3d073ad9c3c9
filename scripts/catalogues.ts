import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../src/web/shell/language.ts';

const WEB = 'src/web';
const INDEX = 'virtual:catalogues';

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

function index(): string {
  const areas = [...new Set(wordFiles().map(({ area }) => area))].map((area) => {
    const loaders = TRANSLATED.map((language) => `${language}: () => import('${INDEX}/${area}-${language}')`);
    return `${area}: { ${loaders} }`;
  });
  return `export const CATALOGUES = { ${areas} };`;
}

function catalogue(area: string, language: string): string {
  const texts = wordFiles().flatMap((file) => (file.area === area ? Object.entries(file.words) : []));
  const translations = Object.fromEntries(texts.map(([english, row]) => [english, row[language]]));
  return `export default ${JSON.stringify(translations)};`;
}

/** Makes a module for each area in each language, so that a page loads only the words that it shows. */
export const catalogues: Plugin = {
  name: 'catalogues',
  resolveId: { filter: { id: new RegExp(`^${INDEX}`) }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: new RegExp(`^\0${INDEX}`) },
    handler(id) {
      const [, area, language] = id.split(/[/-]/);
      return area ? catalogue(area, language) : index();
    },
  },
};
