// The gallery and the chaos simulation on the example pack. Outside a release, only a sample of the gallery.
import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { createSetup } from '../../src/setup.ts';
import { gallery } from '../gallery/gallery.ts';
import { sweepScene, sweepsNamed } from '../gallery/sweep.ts';
import { franchiseLinesIn, sweepFranchise } from '../gallery/sweeps/franchise.ts';
import { expectChaosToHold } from '../simulation/chaos/expectations.ts';
import { openChaos } from '../simulation/chaos/run.ts';
import { bundledCatalog } from '../support/content.ts';
import { isRelease } from '../support/release.ts';
import { openTable } from '../support/table.ts';
import { takeReached } from './out-of-reach.ts';

const SAMPLED_ONE_IN = 16;
const SLOW = 600_000;

describe('the gallery', () => {
  const playable = gallery.filter(({ bundledOnly }) => !bundledOnly);
  const sample = playable.filter(({ title }) => crc32(title) % SAMPLED_ONE_IN === 0);
  const slowSweeps = isRelease ? sweepsNamed('censor', 'double-tap', 'damage') : [];
  const sweeps = [{ name: 'franchise', run: sweepFranchise }, ...slowSweeps];

  test('few scenes need the bundled game', () => {
    const needy = gallery.length - playable.length;
    expect(needy).toBe(12);
    expect(needy / gallery.length).toBeLessThan(0.05);
  });

  test.each((isRelease ? playable : sample).map((scene) => [scene.title, scene]))('%s', async (_, scene) => {
    await sweepScene(scene, () => sweeps);
  });
});

test.runIf(isRelease)('in chaos, nothing is lost, doubled or left unanswered', { timeout: SLOW }, async () => {
  const chaos = await openChaos({ seed: Number(process.env.CHAOS_SEED ?? 0) + 4, faultsIn: franchiseLinesIn });
  await expectChaosToHold(chaos, 2);
});

test('a reach for a bundled species, a bundled sprite or the bundled pack is noticed', async () => {
  const { catalog, content } = (await openTable()).game;
  const pikachu = bundledCatalog.byNumber.get(25);
  catalog.byNumber.get(pikachu.number);
  expect(() => content.sprites.spriteOf(pikachu)).toThrow();
  expect(() => createSetup()).toThrow();
  expect(takeReached()).toEqual([
    expect.stringContaining('the species 25'),
    'the bundled sprite pikachu',
    'the bundled pack',
  ]);
});
