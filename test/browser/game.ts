// The real game behind the page, and the moves that the browser tests and the screenshots share.
import { openPlayground } from '../../src/cli/playground.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { seededDice } from '../../src/engine/dice.ts';
import { realWorld } from '../../src/game/game.ts';
import { bundledCatalog } from '../support/content.ts';

/** The same seed meets the same Pokémon. */
export function openGame(folder, { seed = 1, port = 0, now = realWorld.now, packsFolder = undefined } = {}) {
  const settings = readSettings([{ SEARCH_COOLDOWN_SECONDS: '0', DOUBLE_TAP_MS: '0', LOG_LEVEL: 'error' }]);
  let rolls = seed * 10_000;
  const world = { ...realWorld, now, newDice: () => seededDice(rolls++) };
  return openPlayground({ ...settings, packsFolder }, { folder, port, parts: { world } });
}

/** Answers the encounter in the newest message, and returns the Pokémon's name. */
export async function guess({ last, button, press }, { right = true, catalog = bundledCatalog } = {}) {
  const title = await last.getByRole('heading').innerText();
  const labels = await button(/^#\d+$/).allInnerTexts();
  const nameOn = (label) => catalog.byNumber.get(Number(label.slice(1))).name;
  const answer = labels.find((label) => title.includes(` ${nameOn(label)} `));
  await press(right ? answer : labels.find((label) => label !== answer));
  return nameOn(answer);
}

/** Attacks, or sends out the next Pokémon after a faint. */
export async function fightOn({ button, press, choose }) {
  const canAttack = (await button('Attack').count()) > 0 && (await button('Attack').isEnabled());
  await (canAttack ? press('Attack') : choose());
}
