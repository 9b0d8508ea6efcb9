import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadCheckedContent } from '../../src/cli/content.ts';
import { runPackCommand } from '../../src/cli/pack.ts';

async function newPack() {
  const packsFolder = mkdtempSync(join(tmpdir(), 'tallgrass-packs-'));
  vi.stubEnv('PACKS', packsFolder);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => {
    log.mockRestore();
    vi.unstubAllEnvs();
    rmSync(packsFolder, { recursive: true });
  });
  await runPackCommand('new', 'fenland');
  return { packsFolder, file: (name) => join(packsFolder, 'fenland', name) };
}

test('a new pack loads with no warning, and each of its twelve creatures has a picture and its own scenery', async () => {
  const { packsFolder, file } = await newPack();
  const { content, warnings } = await loadCheckedContent({ packsFolder });
  expect(warnings).toEqual([]);
  expect(content.catalog.all).toHaveLength(12);
  for (const { sprite, types } of content.catalog.all) {
    expect(content.pictureFiles.has(sprite)).toBe(true);
    expect(content.sprites.sceneries.get(types[0])).toBeDefined();
  }
  expect(JSON.parse(readFileSync(file('pack.json'), 'utf8')).name).toBe('Fenland');
});

test('it writes over nothing, and nowhere but in the folder of packs', async () => {
  const { packsFolder, file } = await newPack();
  writeFileSync(file('species.csv'), 'mine');
  await expect(runPackCommand('new', 'fenland')).rejects.toThrow('already exists');
  await expect(runPackCommand('new', 'a/b')).rejects.toThrow('cannot be the name');
  await expect(runPackCommand('new')).rejects.toThrow('Usage');
  expect([readdirSync(packsFolder), readFileSync(file('species.csv'), 'utf8')]).toEqual([['fenland'], 'mine']);
});

test('a damaged picture is reported by its file, together with the other problems', async () => {
  const { packsFolder, file } = await newPack();
  writeFileSync(file('pictures/elderhart-shiny.png'), 'Not a picture');
  writeFileSync(file('species.csv'), '13,Oddling,Moss,mythic\n', { flag: 'a' });
  const { errors } = await loadCheckedContent({ packsFolder }).catch((error) => error);
  expect(errors).toEqual([
    expect.stringContaining(`${file('pictures/elderhart-shiny.png')}: It is damaged`),
    expect.stringContaining('species.csv:14'),
  ]);
});
