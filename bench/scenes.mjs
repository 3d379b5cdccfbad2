// node scenes.mjs SITE [--sizes 10000,100000,1000000] [--kind field] [--rounds 3] [--slow 1] [--no-peer] [--open-only]
// node scenes.mjs SITE --extremes
// Opening, editing and saving on the Scene tab, each up to the frame that shows the result. With --extremes it opens
// the files that cost most within the limits. The peak is how far the tab's process grew above the idle page (Linux only).
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { interleave, launch, median, ourSite, peerSite, printTable, round, withPage } from './common.mjs';
import { sceneObj } from './maze.mjs';

const {
  values: options,
  positionals: [site = '../target/site'],
} = parseArgs({
  allowPositionals: true,
  options: {
    sizes: { type: 'string', default: '10000,100000,1000000' },
    kind: { type: 'string', default: 'maze' },
    rounds: { type: 'string', default: '3' },
    slow: { type: 'string', default: '1' },
    'no-peer': { type: 'boolean' },
    'open-only': { type: 'boolean' },
    extremes: { type: 'boolean' },
  },
});

// Runs in the page. Times an action until the view has caught up, and notes the longest gap between frames.
function installStopwatch() {
  // Gives whether a load or a save was still going on as the frame began.
  const frame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        setTimeout(resolve, 0, document.querySelector('#toast:not([hidden])') !== null);
      }),
    );
  window.timed = async (action) => {
    await frame();
    const start = performance.now();
    let [last, stall, first] = [start, 0, 0];
    await action();
    for (let busy = true; busy;) {
      busy = await frame();
      first ||= performance.now() - start;
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
      if (document.querySelector('#message')?.textContent)
        throw new Error(document.querySelector('#message').textContent);
    }
    return { total: last - start, stall, first };
  };
  const picker = Object.assign(document.createElement('input'), { type: 'file', id: 'picker', hidden: true });
  document.body.append(picker);
}

async function prepare(page, url, file) {
  await page.goto(url);
  await page.evaluate(installStopwatch);
  await page.setInputFiles('#picker', file);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: +options.slow });
  return session;
}

async function heldMegabytes(session) {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 2 ** 20;
}

// Call on the idle page. The function that it gives tells the most that any renderer process has grown since.
async function watchPeak() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const files = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => `/proc/${id}/status`);
  const megabytes = (file, field) =>
    (existsSync(file) ? readFileSync(file, 'utf8').match(`${field}:\\s*(\\d+)`)?.[1] / 1024 : NaN) || 0;
  const idle = files.map((file) => megabytes(file, 'VmRSS'));
  return () => Math.max(...files.map((file, i) => megabytes(file, 'VmHWM') - idle[i])) || NaN;
}

async function save(page, format, to) {
  const download = page.waitForEvent('download', { timeout: 0 });
  const { total } = await page.evaluate(
    (id) => window.timed(() => document.getElementById(id).click()),
    `save-${format}`,
  );
  if (to) await (await download).saveAs(to);
  await download;
  return total;
}

// Opens a file, and with `csv` goes on to edit the scene and to save it there.
function measure(file, csv) {
  return withPage(browser, async (page) => {
    const session = await prepare(page, `${ours}world.html#panel=scene`, file);
    const peak = await watchPeak();
    const open = await page.evaluate(() =>
      window.timed(() => {
        document.querySelector('#open').files = window.picker.files;
        document.querySelector('#open').dispatchEvent(new Event('change'));
      }),
    );
    await page.waitForTimeout(1000); // The smooth frame follows.
    await page.evaluate(() => window.timed(() => {}));
    const result = { open: open.total, stall: open.stall, peak: peak(), held: await heldMegabytes(session) };
    if (!csv) return result;
    const edits = [];
    for (const height of [110, 120, 130]) {
      edits.push(
        await page.evaluate(
          (value) =>
            window.timed(() => {
              const cell = Object.assign(document.querySelector('#cell-0-9'), { value });
              cell.dispatchEvent(new Event('change', { bubbles: true }));
            }),
          height,
        ),
      );
    }
    const turn = await page.evaluate(() => window.timed(() => document.querySelector('#faces-later').click()));
    return {
      ...result,
      editShown: median(edits.map((edit) => edit.first)),
      editInView: median(edits.map((edit) => edit.total)),
      turn: turn.total,
      saveObj: await save(page, 'obj'),
      saveCsv: await save(page, 'csv', csv),
    };
  });
}

function measurePeer(file) {
  return withPage(browser, async (page) => {
    const session = await prepare(page, peer, file);
    const peak = await watchPeak();
    const { total } = await page.evaluate(() => window.timed(() => window.openFile(window.picker.files[0])));
    return { open: total, stall: total, peak: peak(), held: await heldMegabytes(session) };
  });
}

// Takes the measurements in turn, and gives the medians of each one's figures.
async function medians(...measurements) {
  const results = await interleave([...measurements.keys()], +options.rounds, (which) => measurements[which]());
  return Object.values(results).map((runs) =>
    Object.fromEntries(Object.keys(runs[0]).map((key) => [key, round(median(runs.map((run) => run[key])))])),
  );
}

const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');
const TRIANGLE = 'v 0 0 0\nv 1 0 0\nv 0 1 0\n';

function spiral(corners) {
  const vertex = (i) => {
    const turns = Math.min(i, corners - 1 - i) / 100;
    const radius = turns + (2 * i < corners ? 1.5 : 1);
    return `v ${(radius * Math.cos(2 * Math.PI * turns)).toFixed(5)} ${(radius * Math.sin(2 * Math.PI * turns)).toFixed(5)} 0`;
  };
  return `${lines(corners, vertex)}f ${Array.from({ length: corners }, (_, i) => i + 1).join(' ')}\n`;
}

const EXTREMES = {
  'spiral of 1,000 corners': () => spiral(1000),
  'spiral of 10,000 corners': () => spiral(10_000),
  '13,000,000 vertices': () => `${TRIANGLE}f 1 2 3\n${'v 1 2 3\n'.repeat(13e6)}`,
  '7,000,000 coloured vertices': () => `${TRIANGLE}f 1 2 3\n${'v 1 2 3 1 0 1\n'.repeat(7e6)}`,
  'a million bent hexagons, no vertex shared': () =>
    lines(1e6, (i) => {
      const [x, y, z] = [i % 100, Math.floor(i / 100) % 100, Math.floor(i / 10_000)].map((place) => 4 * place);
      const corners = [
        [1, 0],
        [2, 0],
        [3, 1],
        [2, 2],
        [1, 2],
        [0, 1],
      ];
      return `${corners.map(([across, up]) => `v ${x + across} ${y + up} ${z + (across % 2)}\n`).join('')}f -6 -5 -4 -3 -2 -1`;
    }),
  '600 bent combs of 10,000 corners': () =>
    lines(600, (face) => {
      const vertex = (i) => `v ${Math.floor(i / 2)} ${(i + 1) % 4 < 2 ? 1 : 9} ${i % 7 === 0 ? 1 : 0}`;
      const corners = Array.from({ length: 10_000 }, (_, i) => ((i + face) % 10_000) + 1);
      return `${face === 0 ? `${lines(9998, vertex)}v 4998 0 0\nv 0 0 0\n` : ''}f ${corners.join(' ')}`;
    }),
  'a million named rows': () =>
    `name,colour,x1,y1,z1,x2,y2,z2,x3,y3,z3,x4,y4,z4\n${lines(1e6, (i) => {
      const [x, z] = [(i % 1000) * 10.5, Math.floor(i / 1000) * 10.5];
      return `стена номер ${i},#3aa585,${x},0,${z},${x + 5},0,${z},${x + 5},20.5,${z},${x},20.5,${z}`;
    })}`,
};

const [ours, peer, browser] = await Promise.all([ourSite(site), peerSite('renderers/three-obj.js'), launch()]);
const folder = mkdtempSync(path.join(tmpdir(), 'scenes-'));
const [obj, csv] = ['scene.obj', 'scene.csv'].map((name) => path.join(folder, name));
const [opening, editing] = [[], []];

function addOpening(what, file, { open, stall, peak, held }) {
  const megabytes = round(statSync(file).size / 2 ** 20, 1);
  opening.push({
    what,
    'file MB': megabytes,
    'open ms': open,
    'longest frame ms': stall,
    'peak MB': peak,
    'held MB': held,
  });
}

async function measureSize(faces) {
  writeFileSync(obj, sceneObj(options.kind, faces, 7));
  const peers = options['no-peer'] ? [] : [() => measurePeer(obj)];
  const [own, three] = await medians(() => measure(obj, !options['open-only'] && csv), ...peers);
  addOpening(`${faces} faces, OBJ`, obj, own);
  if (three) addOpening(`${faces} faces, OBJ in three.js`, obj, three);
  if (options['open-only']) return;
  addOpening(`${faces} faces, CSV`, csv, ...(await medians(() => measure(csv))));
  editing.push({
    faces,
    'edit in table ms': own.editShown,
    'edit in view ms': own.editInView,
    'next page ms': own.turn,
    'save OBJ ms': own.saveObj,
    'save CSV ms': own.saveCsv,
  });
}

try {
  if (options.extremes) {
    for (const [what, text] of Object.entries(EXTREMES)) {
      writeFileSync(obj, text());
      addOpening(what, obj, ...(await medians(() => measure(obj))));
    }
  } else {
    for (const faces of options.sizes.split(',').map(Number)) await measureSize(faces);
  }
} finally {
  rmSync(folder, { recursive: true });
  await browser.close();
}
printTable(opening);
if (editing.length > 0) {
  console.log();
  printTable(editing);
}
