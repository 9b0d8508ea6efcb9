import { afterAll, expect, test } from 'vitest';
import { earnCoins } from '../../src/game/coins/coins.ts';
import { players } from '../../src/playground/players.ts';
import { givePokemon } from '../support/give.ts';
import { scratchFolder } from '../support/table.ts';
import { launchChromium } from './chromium.ts';
import { guess } from './game.ts';
import { openOnPhones, prepareSave } from './phones.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** A move reaches another player's page a moment later, so they wait for it before they answer. */
const sees = ({ last }, words) => last.filter({ hasText: words }).waitFor();
const everythingSeenBy = ({ page }) => page.getByRole('log').innerText();

async function tick(visitor, menu, option) {
  await visitor.last.getByRole('combobox', { name: menu }).tap();
  await visitor.last.getByRole('option', { name: option }).tap();
  await visitor.press(/^Select$/);
}

/** Robin, Juniper and Kai, each on their own phone in #general. Kai has coins and a legendary. */
async function meet() {
  const folder = scratchFolder();
  await prepareSave(folder, players[2], async (turn) => {
    await givePokemon(turn, [{ number: 150 }]);
    await earnCoins(turn, 'gift', 500);
  });
  return openOnPhones(browser, folder, 3);
}

test('three players share incense, top a weekly board, compare, and show off', async () => {
  const [robin, juniper, kai] = await meet();
  await robin.send('/settings');
  await tick(robin, 'Spawn channels', 'general');
  await robin.choose('Play public', 'Who sees');
  await robin.press('More settings');
  await tick(robin, 'Regions', 'Johto');
  await tick(robin, 'Role to ping', 'Rare hunters');
  await sees(robin, '@Rare hunters is pinged');

  await kai.send('/shop');
  await kai.press('Incense');
  await kai.press('Buy for');
  await sees(juniper, 'Kai lit incense!');
  await juniper.press('Next Pokémon');
  await sees(robin, 'appeared!');
  await guess(robin, { right: false });
  await sees(robin, 'never ends a streak');
  const first = await guess(juniper);
  await sees(kai, `Juniper caught ${first}`);
  await kai.send('Well caught!');
  await sees(juniper, 'The incense will bring 8 more');
  await guess(juniper);

  await juniper.send('/leaderboard');
  await juniper.choose('Spawns this week');
  await sees(juniper, 'You are no. 1 of 1, with 2 spawns');
  await juniper.send('/profile trainer:Kai');
  await juniper.press('1 that you lack');
  await sees(juniper, 'Mewtwo');
  expect(await everythingSeenBy(robin)).not.toMatch(/Mewtwo|leaderboard|Shop/);

  await kai.send('/pokemon pokemon:Mewtwo');
  await kai.press('Show off');
  await sees(robin, 'Kai has the legendary Mewtwo!');
  await kai.send('/account privacy');
  await kai.press('Hide it');
  await robin.send('/pokedex trainer:Kai');
  await sees(robin, 'nothing to show');
  await robin.send('/pokedex trainer:Juniper');
  await sees(robin, first);
});
