// Every download here is from a server of the test's own, of pictures that the test makes.
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadCheckedContent } from '../../src/cli/content.ts';
import { runPackCommand } from '../../src/cli/pack.ts';
import { sha256Of } from '../../src/cli/pack-download.ts';
import { getPack } from '../../src/cli/pack-get.ts';
import { mossdex, writePacks } from '../support/packs.ts';
import { scratchFolder } from '../support/table.ts';

function pictureOf(shade) {
  const png = new PNG({ width: 20, height: 20 });
  png.data.fill(shade);
  return PNG.sync.write(png);
}

const SOURCES = { 'art/a.png': pictureOf(200), 'art/b.png': pictureOf(220), 'art/c.png': pictureOf(240) };
const NAMES = { '2001.png': 'art/a.png', '2001-shiny.png': 'art/b.png', '2002.png': 'art/c.png' };

/** `answers` has, by path, what the server does in place of sending the picture. */
async function setUp() {
  const asked = [];
  const answers = {};
  const server = createServer(({ url }, response) => {
    const source = url.slice(1);
    asked.push(source);
    if (answers[source]) answers[source](response);
    else response.end(SOURCES[source]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    server.closeAllConnections();
    server.close();
  });
  const listed = (source) => ({ source, bytes: SOURCES[source].length, sha256: sha256Of(SOURCES[source]) });
  const download = {
    name: 'tor',
    address: `http://127.0.0.1:${server.address().port}/`,
    pictures: Object.fromEntries(Object.entries(NAMES).map(([name, source]) => [name, listed(source)])),
    dataFolder: writePacks({
      'CREDITS.txt': 'Drawn by this test',
      'species.csv': 'number,name,region\n2001,Newt,Tor\n2002,Eft,Tor',
      'words/de.json': { 'regions.Tor': 'Fels' },
    }),
  };
  const packsFolder = join(scratchFolder(), 'packs');
  return {
    asked,
    answers,
    packsFolder,
    get: (copy) => getPack(download, packsFolder, copy),
    load: () => loadCheckedContent({ packsFolder }),
    printed: () => log.mock.calls.join('\n'),
  };
}

test('it credits the artists, counts the pictures, and writes a pack that loads', async () => {
  const { get, load, printed, packsFolder } = await setUp();
  await get();
  expect(printed()).toMatch(/Drawn by this test.*0 of 3.*3 of 3.*Wrote/s);
  expect(readdirSync(packsFolder)).toEqual(['tor']);
  const { content, warnings } = await load();
  expect(warnings).toEqual([]);
  expect(readFileSync(content.pictureFiles.get('pack:2001').shiny.path)).toEqual(SOURCES['art/b.png']);
});

test.each([
  ['another picture', (response) => response.end(Buffer.from(SOURCES['art/c.png']).reverse()), 'by its hash'],
  ['too much, and no end', (response) => response.write(Buffer.alloc(100_000)), 'larger than'],
  ['an error', (response) => response.writeHead(404).end(), 'answered 404'],
  ['half a picture', (response) => response.write('half', () => response.destroy()), 'was not taken'],
])('a server that sends %s leaves no pack, and the next run goes on from there', async (_, answer, reason) => {
  const { get, load, asked, answers, packsFolder } = await setUp();
  answers['art/c.png'] = answer;
  await expect(get()).rejects.toThrow(reason);
  expect(existsSync(join(packsFolder, 'tor'))).toBe(false);
  const { content, warnings } = await load();
  expect([content.catalog.all.length, warnings]).toEqual([905, []]);

  delete answers['art/c.png'];
  // As a kill in the middle of a write would leave it.
  writeFileSync(join(packsFolder, '.tor-unfinished/pictures/2001.png'), '');
  asked.length = 0;
  await get();
  expect(asked).toEqual(['art/a.png', 'art/c.png']);
  expect(readFileSync(join(packsFolder, 'tor/pictures/2002.png'))).toEqual(SOURCES['art/c.png']);
});

test('a copy is checked in the same way, and nothing is downloaded even if it falls short', async () => {
  const { get, asked, packsFolder } = await setUp();
  await expect(get(scratchFolder())).rejects.toThrow('with art/a.png in it');
  await expect(get(writePacks({ ...SOURCES, 'art/b.png': 'other' }))).rejects.toThrow('by its hash');
  await expect(get(writePacks({ ...SOURCES, 'art/b.png': Buffer.alloc(100_000) }))).rejects.toThrow('larger than');
  await get(writePacks(SOURCES));
  expect([asked, readdirSync(packsFolder)]).toEqual([[], ['tor']]);
});

test.each(['species.csv', 'words/de.json', 'pictures/2002.png'])("an owner's %s is not written over", async (name) => {
  const { get, asked, printed, packsFolder } = await setUp();
  await get(writePacks(SOURCES));
  await get();
  expect(printed()).toContain('up to date');
  const file = join(packsFolder, 'tor', name);
  writeFileSync(file, 'mine');
  await expect(get()).rejects.toThrow(`its ${name} is not`);
  expect([readFileSync(file, 'utf8'), asked]).toEqual(['mine', []]);
});

test('it adds nothing to a game whose species are its own', async () => {
  const { get, asked, packsFolder } = await setUp();
  writePacks(mossdex(), packsFolder);
  await expect(get()).rejects.toThrow('replaces them');
  expect([asked, readdirSync(packsFolder)]).toEqual([[], ['moss']]);
});

test('a mistyped command says what there is', async () => {
  await expect(runPackCommand('get', 'orre')).rejects.toThrow('one of these: paldea');
  await expect(runPackCommand('get')).rejects.toThrow('Usage');
  await expect(runPackCommand('get', 'orre', '')).rejects.toThrow('Usage');
  await expect(runPackCommand('new', 'a/b', 'copy')).rejects.toThrow('Usage');
});
