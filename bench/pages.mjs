// node pages.mjs URL-or-directory-of-our-site [--quick]
// Every page's load, and each kind of interaction on a small and a large input, with the CPU four times slower.
import { parseArgs } from 'node:util';
import { launch, median, ourSite, printTable, round, slowPhone, withPage } from './common.mjs';

const {
  values: options,
  positionals: [ours],
} = parseArgs({ allowPositionals: true, options: { quick: { type: 'boolean' } } });
if (!ours) throw new Error('Name the site, such as ../target/site');
const site = await ourSite(ours);
const runs = options.quick ? 1 : 3;
const REPEATS = 7;

const press = (key) => (page) => page.keyboard.press(key);
const switchLanguage = (page, i) => page.selectOption('#language', i % 2 ? 'en' : 'ru');
const pick =
  (name, ...values) =>
  (page, i) =>
    page.check(`[name=${name}][value=${values[i % values.length]}]`);
const type = (selector) => (page, i) => page.press(selector, i % 2 ? 'Backspace' : '1');
const click =
  (...selectors) =>
  (page, i) =>
    page.click(selectors[i % selectors.length]);
const drag = (selector) => async (page, i) => {
  if (i === 0) {
    await page.hover(selector);
    await page.mouse.down();
  }
  await page.mouse.move(300 + 25 * i, 300 + 15 * i);
};

const HUGE_TURN = 'x=987654.321&z=-1/3&angle=35999';
const HUGE_SHAPE = `shape=${Array.from({ length: 24 }, (_, i) => ((i * 7919) % 1000) - 500).join('_')}`;
const HUGE_MAZE = 'scene=maze&faces=100000&seed=77';
const INTERACTIONS = [
  ['lesson: step', 'index.html#', HUGE_TURN, press('PageDown')],
  ['lesson: drag', 'index.html#step=8&', HUGE_TURN, drag('#handle-point')],
  ['lesson: language', 'index.html#step=8&', HUGE_TURN, switchLanguage],
  ['world: turn by dragging', 'world.html#', HUGE_MAZE, drag('#view')],
  ['world: step a corner', 'world.html#panel=corner&', HUGE_MAZE, press('PageDown')],
  ['world: look', 'world.html#', HUGE_MAZE, pick('look', 'wireframe', 'filled')],
  ['world: language', 'world.html#', HUGE_MAZE, switchLanguage],
  ['practice: language', 'practice.html#', 'level=5&count=50', switchLanguage],
  ['lesson: type', 'index.html#step=8&', HUGE_SHAPE, type('#angle')],
  ['world: tab', 'world.html#', HUGE_MAZE, click('#tab-order', '#tab-settings', '#tab-corner')],
  ['practice: next task', 'practice.html#projector=1&level=7&', 'count=50', press('PageDown')],
  ['code: stage', 'code.html#', null, press('PageDown')],
  ['code: type', 'code.html#', 'stage=program', type('.cm-content')],
  ['class: add a level', 'class.html#', 'level=3&count=20', click('#add-level')],
  ['intro: step', 'intro.html#', null, press('PageDown')],
  ['intro: step in the game', 'intro.html#step=17', null, click('#next', '#back')],
  ['teach: language', 'teach.html#', null, switchLanguage],
];

// Runs in the page. Notes how long each input takes to be painted, counted from when the page receives it.
function watchInput() {
  window.latencies = [];
  for (const type of ['keydown', 'pointermove', 'change', 'click']) {
    addEventListener(
      type,
      (event) => {
        if (type === 'pointermove' && !event.buttons) return;
        const start = performance.now();
        requestAnimationFrame(() => setTimeout(() => window.latencies.push(performance.now() - start)));
      },
      true,
    );
  }
}

const browser = await launch();
const ready = (page) =>
  page.waitForFunction(() => performance.getEntriesByName('ready')[0]?.startTime).then((time) => time.jsonValue());

async function medianOf(measure) {
  const samples = [];
  for (let run = 0; run < runs; run++) samples.push(await withPage(browser, measure));
  return round(median(samples));
}

const load = (address) =>
  medianOf(async (page) => {
    await slowPhone(page);
    await page.goto(site + address);
    return ready(page);
  });

const interact = (address, act) =>
  medianOf(async (page) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(site + address);
    await ready(page);
    await slowPhone(page);
    await page.evaluate(watchInput);
    for (let i = 0; i < REPEATS; i++) {
      await act(page, i);
      await page.waitForFunction((count) => window.latencies.length > count, i);
    }
    return median(await page.evaluate(() => window.latencies));
  });

await load('teach.html'); // warms the browser
const loads = [];
for (const address of [
  'index.html',
  'index.html#lang=ru',
  'intro.html',
  'world.html',
  'world.html#lang=ru',
  'world.html#panel=scene',
  `world.html#${HUGE_MAZE}`,
  'practice.html',
  'code.html',
  'class.html',
  'teach.html',
]) {
  loads.push({ page: address, 'ready ms': await load(address) });
}
printTable(loads);

const rows = [];
for (const [name, address, large, act] of INTERACTIONS) {
  rows.push({
    interaction: name,
    'small ms': await interact(address, act),
    'large ms': large ? await interact(address + large, act) : '',
  });
}
console.log();
printTable(rows);
await browser.close();
