import { baseContent } from '../../dungeon/content/base/index.ts';
import { rowsOf } from '../../dungeon/content/content.ts';
import { describeFinding } from '../../dungeon/packs/findings.ts';
import { checkPackFiles, mistakesIn } from '../../server/dungeon/pack-files.ts';

const ALWAYS_COUNTED = ['monsters', 'items', 'skills'];

export async function check(paths: readonly string[], { json }: { json?: boolean }): Promise<void> {
  if (paths.length === 0) {
    const counts = countsOf(rowsOf(baseContent()));
    console.log(json ? JSON.stringify(counts) : `No mistakes. The game has ${describe(counts)}.`);
    return;
  }
  const { pack, content, findings } = await checkPackFiles(paths);
  const { mistakes, notes } = findings;
  if (json) console.log(JSON.stringify({ ...countsOf(pack), mistakes, notes }));
  else for (const note of notes) console.log(`Note: ${describeFinding(note)}`);
  if (!content) throw mistakesIn(findings);
  if (!json) console.log(`No mistakes. This adds ${describe(countsOf(pack))}.`);
}

function countsOf(tables: Readonly<Record<string, readonly unknown[]>>): Record<string, number> {
  const names = new Set([...ALWAYS_COUNTED, ...Object.keys(tables)]);
  return Object.fromEntries([...names].map((name) => [name, tables[name].length]));
}

function describe(counts: Record<string, number>): string {
  const parts = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${count} ${count === 1 ? name.replace(/(?<=ss)es$|s$/, '') : name}`);
  return parts.join(', ') || 'nothing';
}
