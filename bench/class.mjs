// node class.mjs URL-or-directory-of-our-site [--quick]
// Times marking a class's hand-in links, from the paste until the grid and the chart are painted.
import { parseArgs } from 'node:util';
import { launch, median, ourSite, printTable, round, withPage } from './common.mjs';

const {
  values: options,
  positionals: [ours],
} = parseArgs({ allowPositionals: true, options: { quick: { type: 'boolean' } } });
if (!ours) throw new Error('Name the site, such as ../target/site');
const runs = options.quick ? 1 : 5;

// Writes practice/Token's format, since 300 students would take minutes to click through their tasks.
function token(text) {
  const digits = (value, base, count) =>
    Array.from({ length: count }, (_, i) => Math.floor(value / base ** (count - 1 - i)) % base);
  const letters = (value, count) =>
    digits(value, 62, count)
      .map((digit) => '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'[digit])
      .join('');
  const rare = ['\n', 'x-', 'x', 'h*', 'h', 'a', 'deg_', 'deg*', 'deg', 'rad_', 'rad*', 'rad'];
  const symbols = text.match(/x-|rad[_*]?|[^]/g).flatMap((piece) => {
    if ('0123456789.-_*'.includes(piece)) return '0123456789.-_*'.indexOf(piece);
    return rare.includes(piece)
      ? [14, rare.indexOf(piece)]
      : [14, ...digits(12 * 15 ** 4 + piece.charCodeAt(0), 15, 5)];
  });
  while (symbols.length % 3) symbols.push(14);
  let body = `A${letters(9 + (symbols.length / 3) * 2, 3)}`;
  for (let i = 0; i < symbols.length; i += 3)
    body += letters(symbols[i] * 225 + symbols[i + 1] * 15 + symbols[i + 2], 2);
  return (
    body +
    letters(
      [...body].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 916132829, 0),
      5,
    )
  );
}

// Five tasks at each of four levels, in steps, with own numbers. Every try is wrong, which is the slowest kind to mark,
// and a third of the questions get two.
const number = () => (6 * Math.random() - 3).toFixed(4);
const radius = () => (90 * Math.random()).toFixed(4);
const angle = () => `${number()}rad`;
const pair = () => `${number()}x${number()}`;
const STEPS = {
  6: [pair, pair, pair],
  7: [pair, pair, pair],
  3: [angle, radius, angle, angle, pair],
  4: [radius, angle, angle, angle],
};
const set = `${Math.floor(Math.random() * 1e6)}_1_1_0${Object.keys(STEPS)
  .map((level) => `*${level}_5`)
  .join('')}`;
const attempt = (steps) =>
  steps.map((answer) => (Math.random() < 1 / 3 ? `${answer()}*${answer()}` : answer())).join('_');
const work = () =>
  Object.values(STEPS)
    .flatMap((steps) => Array.from({ length: 5 }, () => attempt(steps)))
    .join('\n');

// Runs in the teacher's page.
async function paste(links) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await frame();
  const start = performance.now();
  const inbox = document.getElementById('inbox');
  inbox.value = links.map((link, index) => `[18:${index}] Here is my homework: ${link}`).join('\n');
  inbox.dispatchEvent(new Event('input'));
  await frame();
  const total = performance.now() - start;
  if (document.querySelectorAll('tr[data-student]').length !== links.length) throw new Error('Not all were marked');
  return total;
}

const site = await ourSite(ours);
const browser = await launch();

const links = Array.from(
  { length: 300 },
  (_, student) => `${new URL('practice.html', site)}#handin=${token(`Student ${student}\n${set}\n${work()}`)}`,
);

const rows = [];
for (const count of [30, 300]) {
  const row = { 'links of 20 tasks, own numbers': count };
  for (const slowdown of [1, 4]) {
    const samples = [];
    for (let run = 0; run < runs; run++) {
      samples.push(
        await withPage(browser, async (page) => {
          await page.goto(`${new URL('class.html', site)}#set=${token(set)}`);
          await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
          return page.evaluate(paste, links.slice(0, count));
        }),
      );
    }
    row[`ms, CPU ÷${slowdown}`] = round(median(samples));
  }
  rows.push(row);
}
printTable(rows);
console.log(`\nThe longest link has ${Math.max(...links.map((link) => link.length))} characters.`);
await browser.close();
