import { parseGroups } from '../../names/input/lists.ts';
import type { Entry } from '../../names/input/parse.ts';
import { exportOverlays } from '../../names/overlay-export.ts';
import { profiles } from '../../names/profile.ts';
import { within } from './errors.ts';
import type { Language } from './handler.ts';
import { readSource } from './input.ts';
import type { Labels } from './labels.ts';
import type { JsonOption, SourceOptions } from './options.ts';
import { fixed, OutputFile, print } from './output.ts';

interface Options extends SourceOptions, JsonOption {
  readonly old?: boolean;
  readonly minions?: boolean;
  readonly outFile?: string;
  readonly force?: boolean;
}

function detailLines(player: Entry, labels: Labels): string[] {
  return profiles([player]).flatMap(({ name, team, stats, nameFactor }) => [
    '',
    labels.details,
    `${labels.name}: ${name}`,
    `${labels.team}: ${team}`,
    `${labels.stats}: atk=${stats.attack} def=${stats.defence} spd=${stats.speed} agi=${stats.agility} ` +
      `mag=${stats.magic} res=${stats.resistance} wis=${stats.wisdom} maxhp=${stats.hp}`,
    `name_factor: ${fixed(nameFactor, 6)}`,
  ]);
}

export async function runToDiy(options: Options, { labels }: Language): Promise<void> {
  const { raw, outFile, json } = options;
  const input = await readSource(options);
  const groups = within(options.file, () => parseGroups(input));
  const file = outFile === undefined ? null : await OutputFile.claim(outFile, options.force);
  const lines = groups.map(({ label, members }) => {
    const overlay = exportOverlays(members, options.old ? 'diy' : options.minions ? 'minions' : 'ol').join('+');
    return json ? JSON.stringify({ label, overlay, players: profiles(members) }) : overlay;
  });
  if (file !== null) return file.writeLines(lines);
  print(lines.join('\n'));
  if (!json && groups.length === 1 && raw !== undefined && !raw.includes('+'))
    print(...detailLines(groups[0].members[0], labels));
}
