// Stages each scene once, and runs the sweeps on it. A sweep is a function of the staged scene and its declaration.
import { appendFileSync, readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { afterAll, inject, test } from 'vitest';
import { changeRules, refreshRules } from '../../src/game/policy/host-rules.ts';
import { isRelease } from '../support/release.ts';
import { gallery, halfOfGallery, openScene } from './gallery.ts';
import { expectEveryAreaCensored, isAreaToCensor, sweepCensor } from './sweeps/censor.ts';
import { expectEveryKindDamaged, hasKindToDamage, sweepDamage } from './sweeps/damage.ts';
import { sweepDoubleTaps } from './sweeps/double-tap.ts';
import { sweepLanguages } from './sweeps/languages.ts';
import { sweepPseudoLanguage } from './sweeps/pseudo-language.ts';

/**
 * `overAllScenes` checks the lists that `run` gave, joined, once every scene has passed. `isNeeded` is given those so
 * far, and says whether a sample must have this scene for that check. `expectErrors` lets the bot log errors.
 */
const SWEEPS = [
  {
    name: 'censor',
    run: sweepCensor,
    overAllScenes: expectEveryAreaCensored,
    isNeeded: isAreaToCensor,
    expectErrors: true,
  },
  { name: 'pseudo-language', run: sweepPseudoLanguage },
  { name: 'languages', run: sweepLanguages },
  { name: 'double-tap', run: sweepDoubleTaps },
  {
    name: 'damage',
    run: sweepDamage,
    overAllScenes: expectEveryKindDamaged,
    isNeeded: hasKindToDamage,
    expectErrors: true,
  },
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
    await changeRules(game, async () => {});
    await refreshRules(game);
  };
}

/** `choose` is given the staged scene, and gives the sweeps to run on it. */
export async function sweepScene(scene, choose) {
  const staged = await openScene(scene);
  const { logs } = staged.table;
  await staged.settled();
  const backToScene = rememberScene(staged);
  const findings = {};
  for (const { name, run, expectErrors } of choose(staged)) {
    const loggedBefore = logs.length;
    findings[name] = await run(staged, scene);
    await staged.settled();
    if (expectErrors) logs.splice(loggedBefore);
    await backToScene();
  }
  return findings;
}

const foundBy = ({ name }, findings) => findings.flatMap((found) => found[name] ?? []);

export function sweepHalfOfGallery(half) {
  const file = inject('findingsFile');
  const ownFindings = [];

  /** A sample gives one scene in three the sweep that its title picks, and every scene any sweep that needs it. */
  function sweepsFor(scene, staged) {
    if (isRelease || ONLY_SWEEP || inject('scenesAreNamed')) return sweeps;
    const picked = sweeps[crc32(scene.title) % (3 * sweeps.length)];
    return sweeps.filter((sweep) => sweep === picked || sweep.isNeeded?.(foundBy(sweep, ownFindings), scene, staged));
  }

  test.each(halfOfGallery(half))('%s', async (_, scene) => {
    ownFindings.push(await sweepScene(scene, (staged) => sweepsFor(scene, staged)));
  });

  // The half that ends last finds every scene in the file, unless only some were run.
  afterAll(() => {
    appendFileSync(file, `${JSON.stringify(ownFindings)}\n`);
    const finishedLines = readFileSync(file, 'utf8').split('\n').slice(0, -1);
    const findings = finishedLines.flatMap((line) => JSON.parse(line));
    if (findings.length < gallery.length) return;
    for (const sweep of sweeps) sweep.overAllScenes?.(foundBy(sweep, findings));
  });
}
