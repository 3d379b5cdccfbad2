// node world.mjs SITE [--quick]
// The whole world page: milliseconds per frame while walking with each panel open, then the cost of loading a scene.
import { parseArgs } from 'node:util';
import { launch, median, ourSite, printTable, quantile, round, withPage } from './common.mjs';
import { sceneObj } from './maze.mjs';

const {
  values: options,
  positionals: [where],
} = parseArgs({ allowPositionals: true, options: { quick: { type: 'boolean' } } });
const SIZES = options.quick ? [100_000] : [100, 10_000, 100_000];
const PAGES = {
  'view alone': 'embed=view',
  corner: 'step=3',
  'corner, tilted': 'pitch=-20&step=4',
  order: 'panel=order',
  'order, by centre': 'panel=order&order=centre',
  mistake: 'mistake=overwritten-x',
  settings: 'panel=settings',
  'view alone, 2560x1440': 'embed=view',
};

// Runs in the page. Times each of its frames, with layout and rasterisation, while it walks in a circle.
async function walk() {
  const times = [];
  const ask = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    ask((now) => {
      const start = performance.now();
      draw(now);
      for (const canvas of document.querySelectorAll('canvas')) {
        if (canvas.offsetWidth) canvas.getContext('2d').getImageData(0, 0, 1, 1);
      }
      times.push(performance.now() - start);
    });
  for (const key of ['ArrowUp', 'ArrowLeft']) {
    document.querySelector('#view').dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  }
  while (times.length < 90) await new Promise(ask);
  return times.slice(30);
}

const site = await ourSite(where);
const browser = await launch();
const open = (page, link) => page.goto(new URL(`world.html#${link}`, site).href);

const walking = [];
for (const scene of ['maze', 'field']) {
  for (const faces of SIZES) {
    const row = { scene, faces };
    for (const [name, link] of Object.entries(PAGES)) {
      const times = await withPage(browser, async (page) => {
        if (name.includes('2560')) await page.setViewportSize({ width: 2560, height: 1440 });
        await open(
          page,
          `scene=${scene}&faces=${faces}&light=3000&walls=${scene === 'maze' ? 'open' : 'solid'}&${link}`,
        );
        return page.evaluate(walk);
      });
      row[name] = `${round(median(times), 1)} (${round(quantile(times, 0.95), 1)})`;
    }
    walking.push(row);
  }
}

const loading = [];
for (const [scene, faces] of [
  ['maze', 10_000],
  ['maze', 100_000],
  ['field', 100_000],
  ['curved', 5000],
  ['curved', 100_000],
  ['slivers', 5000],
]) {
  const text = sceneObj(scene, faces);
  const runs = [];
  for (let run = 0; run < (options.quick ? 1 : 3); run++) {
    runs.push(
      await withPage(browser, async (page) => {
        await open(page, '');
        const ms = await page.evaluate(async (obj) => {
          const start = performance.now();
          await rotationLab.loadScene(obj, 'scene.obj');
          rotationLab.renderNow();
          return performance.now() - start;
        }, text);
        const heap = await (await page.context().newCDPSession(page)).send('Runtime.getHeapUsage');
        return { ms, megabytes: (heap.totalSize + heap.backingStorageSize) / 1e6 };
      }),
    );
  }
  loading.push({
    scene,
    faces,
    'ready ms': round(median(runs.map((r) => r.ms))),
    MB: round(Math.max(...runs.map((r) => r.megabytes))),
  });
}

console.log(`Chromium ${browser.version()}; no GPU. Median (95th percentile) milliseconds per frame while walking\n`);
printTable(walking);
console.log('\nFrom the OBJ text to the first frame; heap and array memory before any forced collection\n');
printTable(loading);
await browser.close();
