// node memory.mjs URL-or-directory-of-our-site [--minutes 10]
// Walks a maze and drags the lesson's point, side by side, and prints what each page holds after collecting garbage.
import { parseArgs } from 'node:util';
import { launch, ourSite, printTable, round, withPage } from './common.mjs';

const {
  values: options,
  positionals: [ours],
} = parseArgs({
  allowPositionals: true,
  options: { minutes: { type: 'string', default: '10' } },
});
if (!ours) throw new Error('Name the site, such as ../target/site');
const site = await ourSite(ours);
const SAMPLES = 5;

async function dragAround(page, selector, lap) {
  await page.hover(selector);
  await page.mouse.down();
  for (let i = 0; i < 20; i++)
    await page.mouse.move(360 + 150 * Math.cos(lap + i / 5), 320 + 150 * Math.sin(lap + i / 5));
  await page.mouse.up();
}

async function useLesson(page, lap) {
  await dragAround(page, '#handle-point:visible, #handle-guess:visible', lap);
  await page.keyboard.press(lap % 14 < 7 ? 'PageDown' : 'PageUp');
  await page.dispatchEvent('[data-pick=worked]', 'click');
}

async function useWorld(page, lap) {
  await dragAround(page, '#view', lap);
  await page.keyboard.press('ArrowUp', { delay: 1500 });
}

const browser = await launch();
const soak = (address, use) =>
  withPage(browser, async (page) => {
    await page.goto(site + address);
    const cdp = await page.context().newCDPSession(page);
    const rows = [];
    for (let sample = 1, lap = 0; sample <= SAMPLES; sample++) {
      for (const end = Date.now() + (options.minutes * 60_000) / SAMPLES; Date.now() < end; lap++) await use(page, lap);
      await cdp.send('HeapProfiler.collectGarbage');
      const heap = await cdp.send('Runtime.getHeapUsage');
      const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
      rows.push({
        page: address,
        minute: (sample * options.minutes) / SAMPLES,
        MB: round((heap.usedSize + heap.backingStorageSize) / 1e6, 1),
        nodes,
        listeners: jsEventListeners,
      });
    }
    return rows;
  });
printTable(
  (await Promise.all([soak('index.html', useLesson), soak('world.html#scene=maze&faces=10000', useWorld)])).flat(),
);
await browser.close();
