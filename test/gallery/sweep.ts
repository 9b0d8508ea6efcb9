// Stages each scene once, and runs every sweep on it. A sweep is a function of the staged scene and its declaration.
import { appendFileSync, readFileSync } from 'node:fs';
import { afterAll, inject, test } from 'vitest';
import { changingRules, refreshRules } from '../../src/game/policy/host-rules.ts';
import { gallery, halfOfGallery, openScene } from './gallery.ts';
import { expectEveryAreaCensored, sweepCensor } from './sweeps/censor.ts';
import { expectEveryKindDamaged, sweepDamage } from './sweeps/damage.ts';
import { sweepDoubleTaps } from './sweeps/double-tap.ts';
import { sweepLanguages } from './sweeps/languages.ts';
import { sweepPseudoLanguage } from './sweeps/pseudo-language.ts';

/**
 * `overAllScenes` checks the lists that `run` gave, joined, once every scene has passed. `expectErrors` lets the bot
 * log errors during that sweep.
 */
const SWEEPS = [
  { name: 'censor', run: sweepCensor, overAllScenes: expectEveryAreaCensored, expectErrors: true },
  { name: 'pseudo-language', run: sweepPseudoLanguage },
  { name: 'languages', run: sweepLanguages },
  { name: 'double-tap', run: sweepDoubleTaps },
  { name: 'damage', run: sweepDamage, overAllScenes: expectEveryKindDamaged, expectErrors: true },
];

const { ONLY_SWEEP } = process.env;
const sweeps = SWEEPS.filter(({ name }) => !ONLY_SWEEP || name === ONLY_SWEEP);
if (sweeps.length === 0) throw new Error(`ONLY_SWEEP must be one of ${SWEEPS.map(({ name }) => name).join(', ')}`);

export const sweepsNamed = (...names) => sweeps.filter(({ name }) => names.includes(name));

/** Gives a function that undoes what a sweep has changed since. */
function rememberScene({ table, remember }) {
  const { game, world, discord } = table;
  const rewinds = [remember(), world.remember()];
  const { doubleTapMs } = game;
  const { locale } = discord.guilds[0];
  return async () => {
    for (const rewind of rewinds) rewind();
    game.doubleTapMs = doubleTapMs;
    if (discord.guilds[0].locale !== locale) discord.changeGuild({ locale });
    // The bot keeps the bans and the event in memory.
    await changingRules(game, Promise.resolve());
    await refreshRules(game);
  };
}

export async function sweepScene(scene, chosen = sweeps) {
  const staged = await openScene(scene);
  const { logs } = staged.table;
  await staged.settled();
  const backToScene = rememberScene(staged);
  const findings = {};
  for (const { name, run, expectErrors } of chosen) {
    const loggedBefore = logs.length;
    findings[name] = await run(staged, scene);
    await staged.settled();
    if (expectErrors) logs.splice(loggedBefore);
    await backToScene();
  }
  return findings;
}

export function sweepHalfOfGallery(half) {
  const file = inject('findingsFile');
  const ownFindings = [];

  test.each(halfOfGallery(half))('%s', async (_, scene) => {
    ownFindings.push(await sweepScene(scene));
  });

  // The half that ends last finds every scene in the file, unless only some were run.
  afterAll(() => {
    appendFileSync(file, `${JSON.stringify(ownFindings)}\n`);
    const finishedLines = readFileSync(file, 'utf8').split('\n').slice(0, -1);
    const findings = finishedLines.flatMap((line) => JSON.parse(line));
    if (findings.length < gallery.length) return;
    for (const { name, overAllScenes } of sweeps) overAllScenes?.(findings.flatMap((found) => found[name]));
  });
}
