import type { Browser, CDPSession, Page } from 'playwright-core';
import { median } from '../figures.ts';

const SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
/** Chromium's "Fast 4G": 9 Mbit/s, with 60 ms of round trip. */
const MOBILE_LINK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };

export interface Frames {
  /** The main thread's work for a frame, drawing in software included. */
  readonly busyMs: number;
  readonly scriptMs: number;
  readonly medianGapMs: number;
  readonly p99GapMs: number;
}

/** A page on a small screen, with an empty cache and a processor slowed four times. */
export class Phone {
  readonly page: Page;
  receivedBytes = 0;
  readonly #tools: CDPSession;

  private constructor(page: Page, tools: CDPSession) {
    this.page = page;
    this.#tools = tools;
    tools.on('Network.loadingFinished', ({ encodedDataLength }) => {
      this.receivedBytes += encodedDataLength;
    });
  }

  static async lend<Result>(browser: Browser, work: (phone: Phone) => Promise<Result>): Promise<Result> {
    const context = await browser.newContext(PHONE);
    try {
      const page = await context.newPage();
      const tools = await context.newCDPSession(page);
      await tools.send('Performance.enable');
      await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      return await work(new Phone(page, tools));
    } finally {
      await context.close();
    }
  }

  /** From asking for a page over a mobile link until its largest content is painted. */
  async timeLoad(url: string): Promise<number> {
    await this.#tools.send('Network.enable');
    await this.#tools.send('Network.emulateNetworkConditions', MOBILE_LINK);
    await this.page.goto(url, { waitUntil: 'networkidle' });
    return this.page.evaluate(`new Promise((resolve) =>
      new PerformanceObserver((paints) => resolve(paints.getEntries().at(-1).startTime))
        .observe({ type: 'largest-contentful-paint', buffered: true }))`);
  }

  async watchFrames(seconds: number): Promise<Frames> {
    const before = await this.#busySeconds();
    const gaps: number[] = await this.page.evaluate(`(async () => {
      const times = [await new Promise(requestAnimationFrame)];
      while (times.at(-1) - times[0] < ${seconds * 1000}) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, at) => time - times[at]).sort((a, b) => a - b);
    })()`);
    const after = await this.#busySeconds();
    const perFrame = (metric: string) => (1000 * (after[metric] - before[metric])) / gaps.length;
    return {
      busyMs: perFrame('TaskDuration'),
      scriptMs: perFrame('ScriptDuration'),
      medianGapMs: median(gaps),
      p99GapMs: gaps[Math.floor(gaps.length * 0.99)],
    };
  }

  async #busySeconds(): Promise<Record<string, number>> {
    const { metrics } = await this.#tools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
}
