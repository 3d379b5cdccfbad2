// node code.mjs URL-or-directory-of-our-site [--quick]
// Times the code page with the CPU slowed four times: loading, Run to verdict, and the room's frames.
// Chromium slows only a page's own thread, and not the worker that runs the student's program. So the downloaded
// walker, which is the same program on a slowed thread, is timed too.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { CPU_SLOWDOWN, launch, median, ourSite, printTable, round, slowPhone, withPage } from './common.mjs';

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { quick: { type: 'boolean' } } });
if (!positionals[0]) throw new Error('Name the site, such as ../target/site');
const runs = options.quick ? 3 : 7;
const seconds = options.quick ? 1 : 3;
const site = new URL('code.html', await ourSite(positionals[0]));
const browser = await launch();
const folder = mkdtempSync(path.join(tmpdir(), 'walker-'));

async function slow(page) {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

// These two run in the page.
async function runToVerdict() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await frame();
  const start = performance.now();
  document.getElementById('run').click();
  while (!document.getElementById('feedback').dataset.verdict) await new Promise((resolve) => setTimeout(resolve));
  await frame();
  return performance.now() - start;
}

// Counts a call that is made once for each picture.
async function picturesASecond({ call, seconds }) {
  const original = CanvasRenderingContext2D.prototype[call];
  let pictures = 0;
  CanvasRenderingContext2D.prototype[call] = function (...values) {
    pictures++;
    return original.apply(this, values);
  };
  const start = performance.now();
  await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  return (1000 * pictures) / (performance.now() - start);
}

await withPage(browser, async (page) => {
  await slowPhone(page);
  await page.goto(site.href);
  await page.waitForSelector('.cm-content');
  const [ready, editor] = await page.evaluate(() => [
    performance.getEntriesByName('ready')[0].startTime,
    performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd,
  ]);
  console.log(
    `On a slow connection the stage can be read after ${round(ready)} ms, and typed in after ${round(editor)}.\n`,
  );
});

const verdicts = [];
for (const [stage, solved] of [
  ['turn', false],
  ['turn', true],
  ['depth', true],
  ['program', false],
]) {
  await withPage(browser, async (page) => {
    await page.goto(`${site}#stage=${stage}`);
    for (const button of solved ? ['#hint', '#hint', '#hint', '#use-solution'] : []) await page.click(button);
    await slow(page);
    const times = [];
    while (times.length < runs) {
      await page.waitForTimeout(600);
      times.push(await page.evaluate(runToVerdict));
    }
    const verdict = await page.getAttribute('#feedback', 'data-verdict');
    verdicts.push({ stage, verdict, 'first, ms': round(times[0]), 'median, ms': round(median(times)) });
  });
}
printTable(verdicts);

// A ring of triangles round the eye, as many as a link can carry.
const ring = Array.from({ length: 800 }, (_, i) => {
  const [x, z] = [Math.cos(i), Math.sin(i)].map((part) => Math.round(part * (100 + (i % 700))));
  return `f_${x}_0_${z}_${x + 9}_0_${z + 9}_${x}_60_${z}`;
});
const SCENES = {
  room: 'seven',
  maze: 'maze',
  field: 'field',
  '800 triangles': `v1_0_50_0_0_20_1_1200_0_${ring.join('_')}_end`,
};

const frames = [];
for (const [name, scene] of Object.entries(SCENES)) {
  await withPage(browser, async (page) => {
    await page.goto(`${site}#stage=program&scene=${scene}`);
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    await download.saveAs(path.join(folder, 'walker.html'));
    const view = await page.locator('#view').boundingBox();
    await slow(page);
    await page.focus('#view');
    await page.keyboard.down('ArrowLeft');
    const inPage = await page.evaluate(picturesASecond, { call: 'drawImage', seconds });
    await page.keyboard.up('ArrowLeft');

    await page.setViewportSize({ width: round(view.width), height: round(view.height) });
    await page.goto(pathToFileURL(path.join(folder, 'walker.html')).href);
    await slow(page);
    await page.keyboard.down('ArrowLeft');
    const alone = await page.evaluate(picturesASecond, { call: 'fillRect', seconds });
    frames.push({ scene: name, 'frames a second, in the page': round(inPage), downloaded: round(alone) });
  });
}
console.log();
printTable(frames);
rmSync(folder, { recursive: true });
await browser.close();
