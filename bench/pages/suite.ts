/** How soon each page shows, and how smoothly each game runs, on a slow phone. */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { CHROMIUM_FLAGS, findChromium } from '../../test/support/programs.ts';
import { median, printTable } from '../figures.ts';
import { tiledMap } from '../inputs.ts';
import { freshName } from '../names/line-ups.ts';
import { inTurns, newFolder, whileServing } from '../product.ts';
import { Phone } from './phone.ts';

const LOADS = 3;
const WARMUP_SECONDS = 4;
const SECONDS = 8;

interface Scene {
  readonly label: string;
  readonly settings?: Record<string, string>;
  enter(page: Page, url: string): Promise<void>;
}

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).first().click();

/** On the smallest map there is, so that they are all near the view. */
function crowdOf(players: number): Scene {
  const ARENA_DATA_DIR = newFolder();
  mkdirSync(join(ARENA_DATA_DIR, 'maps'));
  writeFileSync(join(ARENA_DATA_DIR, 'maps/pit.tmj'), tiledMap(0));
  return {
    label: `Shooter, ${players} players in one spot`,
    settings: { ARENA_DATA_DIR, ARENA_MAP: 'pit', ARENA_BOT_FILL: String(players) },
    async enter(page, url) {
      await page.goto(url);
      await press(page, 'Play');
      await page.locator('.vitals').waitFor();
    },
  };
}

const DUNGEON: Scene = {
  label: 'Dungeon',
  async enter(page, url) {
    await page.goto(new URL('dungeon', url).href);
    await press(page, /^(Enter|Begin|New run)/);
    await page.locator('.floor').waitFor();
  },
};

const fightOf = (players: number): Scene => ({
  label: `Names, a fight of ${players}`,
  async enter(page, url) {
    await page.goto(new URL('names', url).href);
    await page.getByLabel('Names', { exact: true }).fill(Array.from({ length: players }, freshName).join('\n'));
    await press(page, 'Fight');
    await page.locator('.stage').waitFor();
  },
});

async function printLoads(browser: Browser, url: string): Promise<void> {
  const rows = [];
  for (const file of readdirSync('src/web').filter((name) => name.endsWith('.html'))) {
    const path = `/${file.replace(/(index)?\.html/, '')}`;
    let bytes = 0;
    const load = async (phone: Phone) => {
      const time = await phone.timeLoad(new URL(path, url).href);
      bytes = phone.receivedBytes;
      return time;
    };
    const [times] = await inTurns(LOADS, [() => Phone.lend(browser, load)]);
    rows.push([`\`${path}\``, median(times).toFixed(0), (bytes / 1000).toFixed(0)]);
  }
  printTable(['Page', 'Largest paint, ms', 'kB received'], rows);
}

async function printFrames(browser: Browser): Promise<void> {
  const rows = [];
  for (const { label, settings = {}, enter } of [crowdOf(6), crowdOf(64), DUNGEON, fightOf(6), fightOf(60)]) {
    const frames = await whileServing(settings, (url) =>
      Phone.lend(browser, async (phone) => {
        await enter(phone.page, url);
        await phone.watchFrames(WARMUP_SECONDS);
        return phone.watchFrames(SECONDS);
      }),
    );
    const { scriptMs, busyMs, medianGapMs, p99GapMs } = frames;
    rows.push([label, ...[scriptMs, busyMs, medianGapMs, p99GapMs].map((time) => time.toFixed(1))]);
  }
  printTable(['Milliseconds a frame', 'Script', 'Main thread', 'Between frames, median', 'p99'], rows);
}

export async function run(): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath) return console.log('Chromium is not installed.');
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  try {
    await whileServing({}, (url) => printLoads(browser, url));
    await printFrames(browser);
  } finally {
    await browser.close();
  }
}
