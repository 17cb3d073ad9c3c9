import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ICON_SIZE } from '../../names/icon/avatar.ts';
import { channels, iconDesign } from '../../names/icon/design.ts';
import { iconDataUrl, iconKey, iconPixels, iconPng } from '../../names/icon/png.ts';
import { HostError } from '../../server/host-error.ts';
import type { Language } from './handler.ts';
import type { JsonOption } from './options.ts';
import { print, printJson, visible } from './output.ts';
import { OutputFile } from './output-file.ts';

const RESET = '\x1b[0m';

const hex = (color: number): string => `#${Buffer.from(channels(color)).toString('hex').toUpperCase()}`;

function iconJson(name: string): object {
  const key = iconKey(name);
  return { input: name, key, ...iconDesign(key), dataUrl: iconDataUrl(name) };
}

function picture(name: string): string[] {
  const pixels = iconPixels(name);
  const cell = (index: number): string => {
    const [red, green, blue, alpha] = pixels.subarray(index * 4, index * 4 + 4);
    return alpha === 0 ? '  ' : `\x1b[38;2;${red};${green};${blue}m██${RESET}`;
  };
  const places = Array.from({ length: ICON_SIZE }, (_, place) => place);
  const edge = '━'.repeat(ICON_SIZE * 2);
  return [
    `┌${edge}┐`,
    ...places.map((row) => `│${places.map((column) => cell(row * ICON_SIZE + column)).join('')}│`),
    `└${edge}┘`,
  ];
}

export function showIcons({ json }: JsonOption, { labels }: Language, names: string[]): void {
  for (const name of names) {
    if (json) {
      printJson(iconJson(name));
      continue;
    }
    const { border, shapes, background, colors } = iconDesign(iconKey(name));
    const swatch = (color: number): string => `\x1b[48;2;${channels(color).join(';')}m    ${RESET} ${hex(color)}`;
    const lines = [
      `=== Icon: ${visible(name)} ===`,
      `${labels.border}: ${border}`,
      `${labels.shapes}: [${shapes.join(', ')}]`,
      labels.background(hex(background), background),
      ...picture(name),
      ...colors.map((color, layer) => labels.foreground(layer, swatch(color), color, shapes[layer])),
    ];
    process.stdout.write(`${lines.join('\n')}\n\n`);
  }
}

export function printDataUrls({ json }: JsonOption, _language: Language, names: string[]): void {
  for (const name of names) {
    if (json) printJson(iconJson(name));
    else print(names.length === 1 ? iconDataUrl(name) : `${name}: ${iconDataUrl(name)}`);
  }
}

/** Characters that a file name cannot hold on some system are written as in a URL, so no name leaves the folder. */
function fileName(name: string): string {
  return `${name.replace(/[%/\\:*?"<>|\p{Cc}]/gu, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`)}.png`;
}

export async function saveIcons(
  { json, force }: JsonOption & { force?: boolean },
  { labels }: Language,
  [folder, ...names]: string[],
): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new HostError(`cannot make the folder ${folder}: ${error.message}`);
  });
  const icons = [...new Set(names)].map((name) => ({ name, path: join(folder, fileName(name)), png: iconPng(name) }));
  const files = await Promise.all(icons.map(({ path }) => OutputFile.claim(path, force)));
  // All are written first, since printing into a closed pipe ends the command.
  for (const [index, { png }] of icons.entries()) await files[index].write(png);
  for (const { name, path } of icons) {
    if (json) printJson({ ...iconJson(name), path });
    else print(`${labels.saved}: ${path}`);
  }
}
