// Several players in one playground, each on a phone of their own.

import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { play } from '../../src/game/play.ts';
import { players } from '../../src/playground/players.ts';
import { openDatabase } from '../../src/store/open.ts';
import { createStore } from '../../src/store/store.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';
import { phone } from './chromium.ts';
import { openGame } from './game.ts';
import { visit } from './visitor.ts';

/** Makes a move for a player in the folder's save, before the playground opens it. */
export async function prepareSave(folder, player, work) {
  const database = await openDatabase(`sqlite://${join(folder, 'playground.sqlite')}`);
  await play(visitBy({ ...memoryGame(1), store: createStore(database) }, player), work);
  await database.close();
}

/** The first `count` players, each on their own phone in #general. The test fails if any page met trouble. */
export async function openOnPhones(browser, folder, count, options) {
  const game = await openGame(folder, options);
  const visitors = [];
  onTestFinished(async () => {
    for (const { page } of visitors) await page.close();
    await game.stop();
    expect(visitors.flatMap(({ troubles }) => troubles)).toEqual([]);
  });
  for (const [seat, { name }] of players.slice(0, count).entries()) {
    const visitor = await visit(browser, game.url, phone);
    visitors.push(visitor);
    if (seat > 0) await visitor.switchTo(name);
  }
  return visitors;
}
