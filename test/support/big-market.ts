// A market of very many listings, made by the real code for listing, and a walk through it.
import { DAY } from '../../src/engine/calendar.ts';
import { between, chance, pick, seededDice } from '../../src/engine/dice.ts';
import { newTrainer } from '../../src/engine/trainer.ts';
import { MOST_LISTINGS } from '../../src/modes/market/rules/stall.ts';
import { encode, keyOf } from '../../src/store/record-kind.ts';
import { trainers } from '../../src/store/records/trainer.ts';
import { crowdId } from './crowds.ts';
import { stockStall } from './market.ts';
import { memoryGame } from './memory-game.ts';
import { pickOption } from './moves.ts';

const PIKACHU = 25;

/** A transaction on live objects, since a commit for each listing would take minutes. */
function bulkTransaction() {
  const records = new Map();
  const get = (kind, id) => records.get(keyOf(kind, id))?.value;
  const set = (kind, id, value) => records.set(keyOf(kind, id), { kind, value });
  const tx = {
    get: async (kind, id) => get(kind, id),
    async edit(kind, id, blank) {
      if (!get(kind, id)) set(kind, id, blank());
      return get(kind, id);
    },
    set,
    unreadable: new Set(),
    delete: (kind, id) => records.delete(keyOf(kind, id)),
  };
  return { tx, rows: () => new Map([...records].map(([key, { kind, value }]) => [key, encode(kind, value)])) };
}

/** The stored rows of full stalls, half of them from last week. A tenth of the listings are Pikachu, and 2% are shiny. */
export async function bigMarket(listings, now) {
  const game = memoryGame(9);
  const dice = seededDice(1);
  const { tx, rows } = bulkTransaction();
  const one = () => ({
    number: chance(dice, 0.1) ? PIKACHU : pick(dice, game.catalog.all).number,
    price: between(dice, 2, 2000),
    cp: between(dice, 1, 3000),
    ...(chance(dice, 0.02) && { shiny: true }),
  });
  for (let seller = 0; seller < listings / MOST_LISTINGS; seller++) {
    const trainer = newTrainer(crowdId(seller), `Seller ${seller}`);
    tx.set(trainers, trainer.id, trainer);
    const turn = { game, tx, trainer, now: now - (seller % 2) * 7 * DAY };
    await stockStall(turn, Array.from({ length: MOST_LISTINGS }, one));
  }
  return rows();
}

/** By name, the steps of one visit. Each is given the screen of the step before. */
export const BROWSING = {
  'the species on sale': (player) => player.command('market'),
  'their next page': (player, message) => player.press(message, 'Next'),
  'those that are missing': (player, message) => player.choose(message, ['missing'], /by type/),
  'a type, up to a price': (player) => player.command('market', { type: 'Water', 'max-price': 500 }),
  'the shinies': (player) => player.command('market', { shiny: true }),
  'the most listed species': (player) => player.command('market', { species: String(PIKACHU) }),
  'its next page': (player, message) => player.press(message, 'Next'),
  'one offer': (player, message) => pickOption(player, message, /./),
};
