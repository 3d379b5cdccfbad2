// node storage.mjs URL-or-directory-of-our-site [MORE-SITES...]
// Times a scene edit until it is saved, and opening My work, with 10 and with 2,000 saved versions.
import { interleave, launch, median, ourSite, printTable, round, withPage } from './common.mjs';

const locations = process.argv.slice(2);
if (locations.length === 0) throw new Error('Name the site, such as ../target/site');
const RUN_COUNT = 5;

/**
 * Runs in the page. Copies the record of one edit, as 20 versions per document, and returns the times in milliseconds.
 * @param {number} versionCount
 * @returns {Promise<{edit: number, list: number}>}
 */
async function measureStorage(versionCount) {
  const waitForFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const toPromise = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  document.getElementById('add-face').click();
  const database = await toPromise(indexedDB.open('rotation-lab'));
  const openEntries = () => database.transaction(['entries', 'parts'], 'readwrite').objectStore('entries');
  let record;
  while (!record) [record] = await toPromise(openEntries().getAll());
  const entries = openEntries();
  for (let index = 1; index < versionCount; index++) {
    const id = `copy${index}`;
    entries.put({ ...record, id, lineage: `document${Math.floor(index / 20)}`, time: record.time - index }, id);
  }
  await toPromise(openEntries().count());

  let start = performance.now();
  document.getElementById('add-face').click();
  // Transactions run in order. The second count waits for any that the save starts when it completes.
  await toPromise(openEntries().count());
  await toPromise(openEntries().count());
  await waitForFrame();
  const edit = performance.now() - start;

  start = performance.now();
  document.getElementById('my-work').click();
  do await waitForFrame();
  while (!document.getElementById('kept').open);
  await waitForFrame();
  if (document.querySelectorAll('[data-kept]').length !== versionCount) throw new Error('Some versions are not listed');
  return { edit, list: performance.now() - start };
}

const browser = await launch();
const rows = [];
for (const versionCount of [10, 2000]) {
  const samples = await interleave(locations, RUN_COUNT, async (location) => {
    const url = new URL('world.html#panel=scene', await ourSite(location));
    return withPage(browser, async (page) => {
      await page.goto(url.href);
      return page.evaluate(measureStorage, versionCount);
    });
  });
  for (const site of locations) {
    const getMedian = (name) => round(median(samples[site].map((sample) => sample[name])));
    rows.push({ site, versions: versionCount, 'edit ms': getMedian('edit'), 'My work ms': getMedian('list') });
  }
}
printTable(rows);
await browser.close();
