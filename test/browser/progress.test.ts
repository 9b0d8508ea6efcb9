import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { bestAction } from '../../src/engine/battle/solver.ts';
import { play } from '../../src/game/play.ts';
import { dailyAttempts } from '../../src/modes/daily/records.ts';
import { players } from '../../src/playground/players.ts';
import { openDatabase } from '../../src/store/open.ts';
import { createStore } from '../../src/store/store.ts';
import { solved } from '../support/fighters.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { query } from '../support/rows.ts';
import { scratchFolder } from '../support/table.ts';
import { visitBy } from '../support/world.ts';
import { launchChromium, phone } from './chromium.ts';
import { fightOn, openGame } from './game.ts';
import { visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** Robin on a phone, holding these Pokémon. */
async function robinWith(...pokemon) {
  const folder = scratchFolder();
  const path = join(folder, 'playground.sqlite');
  const database = await openDatabase(`sqlite://${path}`);
  await play(visitBy({ ...memoryGame(1), store: createStore(database) }, players[0]), (turn) =>
    givePokemon(turn, pokemon),
  );
  await database.close();
  const game = await openGame(folder);
  const robin = await visit(browser, game.url, phone);
  onTestFinished(async () => {
    await robin.page.close();
    await game.stop();
    expect(robin.troubles).toEqual([]);
  });
  return { ...robin, path };
}

test('a trainer clears duplicates, evolves from a card, picks a team and wins a badge', async () => {
  // The five strongest are spared, so four others stand above the duplicates.
  const others = [1, 4, 10, 13].map((number) => ({ number, cp: 100 }));
  const duplicates = [10, 20].map((cp) => ({ number: 7, cp }));
  const robin = await robinWith({ number: 7, cp: 1500, candies: 8 }, ...others, ...duplicates);
  const { send, press, choose, last } = robin;
  await send('/caught');
  for (const label of ['Clear duplicates', 'Transfer 2', 'My Pokémon']) await press(label);
  await choose('Squirtle', 'Open a Pokémon');
  await press('Evolve');
  expect(await last.innerText()).toContain('Squirtle evolved into Wartortle!');
  await send('/team');
  await choose('Wartortle', 'Pick a team of your own');
  for (const label of ['Gym', 'Challenge']) await press(label);
  while ((await robin.button('Forfeit').count()) > 0) await fightOn(robin);
  expect(await last.innerText()).toMatch(/You won.*Boulder Badge/s);
});

test('the daily puzzle is won in par, and shared', async () => {
  const { send, press, choose, button, last, path } = await robinWith();
  await send('/daily');
  while ((await button('Share').count()) === 0) {
    const [{ value }] = await query(path, 'SELECT value FROM keyv WHERE key LIKE ?', `${dailyAttempts.name}:%`);
    const { battle } = JSON.parse(value).value;
    const { action } = solved(bestAction(battle));
    if (battle.phase === 'fighting') await press(action.kind === 'attack' ? 'Attack' : 'Swap');
    if (action.kind === 'swap') await choose(battle.opening.player[action.slot].name);
  }
  await press('Share');
  expect(await last.innerText()).toMatch(/🟩🟩🟩🟩🟩 \d+ rounds, on par/);
});
