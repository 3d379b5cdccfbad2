// node practice.mjs URL-or-directory-of-our-site [--quick]
// Times checking an answer and laying out worksheets, at full speed and with the CPU slowed four times.
import { parseArgs } from 'node:util';
import { launch, median, ourSite, printTable, round, withPage } from './common.mjs';

const {
  values: options,
  positionals: [ours],
} = parseArgs({ allowPositionals: true, options: { quick: { type: 'boolean' } } });
if (!ours) throw new Error('Name the site, such as ../target/site');
const runs = options.quick ? 1 : 3;

// These two run in the page. Each gives the time until its result is painted, and the longest gap between frames.
async function check() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await frame();
  document.getElementById('try-x').value = '12.5';
  document.getElementById('try-z').value = '-31';
  const start = performance.now();
  document.getElementById('check').click();
  await frame();
  const total = performance.now() - start;
  if (!document.getElementById('feedback').dataset.verdict) throw new Error('Nothing was marked');
  return { total, stall: total };
}

async function layOut() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await frame();
  const start = performance.now();
  let last = start;
  let stall = 0;
  document.getElementById('worksheets').click();
  do {
    await frame();
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  } while (document.getElementById('sheets').getAttribute('aria-busy') === 'true');
  return { total: last - start, stall };
}

const CASES = [
  ['Check an answer, set of 5', 'level=3&ask=answer', check],
  ['Check an answer, set of 50', 'level=5&count=50&ask=answer', check],
  ['1 variant of 10 tasks', 'level=3&count=10', layOut],
  ['40 variants of 10 tasks', 'level=3&count=10&variants=40', layOut],
  ['40 variants of 50 tasks', 'level=5&count=50&variants=40', layOut],
];

const site = new URL('practice.html', await ourSite(ours));
const browser = await launch();

const measure = (link, slowdown, action) =>
  withPage(browser, async (page) => {
    await page.goto(`${site}#${link}&seed=${Math.floor(Math.random() * 1e6)}`);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    return page.evaluate(action);
  });

const rows = [];
for (const [name, link, action] of CASES) {
  const row = { case: name };
  for (const slowdown of [1, 4]) {
    const samples = [];
    for (let run = 0; run < runs; run++) samples.push(await measure(link, slowdown, action));
    row[`ms, CPU ÷${slowdown}`] = round(median(samples.map((sample) => sample.total)));
    row[`longest frame ÷${slowdown}`] = round(median(samples.map((sample) => sample.stall)));
  }
  rows.push(row);
}
printTable(rows);

await withPage(browser, async (page) => {
  await page.goto(`${site}#level=3&count=10&variants=40&sheet=all`);
  await page.waitForSelector('#sheets[aria-busy=false]');
  const start = performance.now();
  const pages = (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length;
  console.log(
    `\nChromium writes the ${pages} pages of 40 variants of 10 tasks to PDF in ${round(performance.now() - start)} ms.`,
  );
});
await browser.close();
