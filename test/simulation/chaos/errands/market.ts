// Errands that end a listing in each way that it can end.

import { DAY } from '../../../../src/engine/calendar.ts';
import { between, pick, shuffled } from '../../../../src/engine/dice.ts';
import { idOf } from '../../../../src/engine/species.ts';
import { together } from '../hands.ts';
import { giveCoins, givePokemon } from './supplies.ts';

const HIGHEST_PRICE = 60;

/** Lists a new, nicknamed Pokémon. Gives its `number`, or its id if it is a form, the seller's `stall` and the host's `gift`. */
export async function list(scene, seller) {
  const { hands, dice, catalog } = scene;
  const number = idOf(pick(dice, [...catalog.all.slice(0, 20), ...catalog.forms.slice(0, 10)]));
  const { id, gift } = await givePokemon(scene, seller, { number });
  const card = await hands.command(seller, 'pokemon', { pokemon: id });
  await hands.fillIn(seller, card, 'pokemon:rename', { nickname: 'Sparky' });
  const draft = await hands.command(seller, 'market', { sell: id });
  const price = String(between(dice, 11, HIGHEST_PRICE));
  const question = await hands.fillIn(seller, draft, 'market:ask-price', { price });
  return { number, gift, stall: await hands.tap(seller, question, 'market:list') };
}

/** Takes each buyer as far as the last question. Gives for each a function that answers it. */
function lineUp(scene, buyers, number) {
  return together(
    buyers.map(async (buyer) => {
      await giveCoins(scene, buyer, HIGHEST_PRICE);
      const question = await scene.hands.follow(buyer, ['market', { species: String(number) }], 'market:offer');
      return () => scene.hands.tap(buyer, question, 'market:buy');
    }),
  );
}

const race = (dice, rivals) => together(shuffled(dice, rivals).map((start) => start()));

export const raceToBuy = {
  reaches: ['listed', 'sold'],
  async run(scene, [seller, ...buyers]) {
    const { number } = await list(scene, seller);
    await race(scene.dice, await lineUp(scene, buyers, number));
  },
};

export const unlist = {
  reaches: ['unlisted'],
  async run(scene, [seller]) {
    const { stall } = await list(scene, seller);
    await scene.hands.tap(seller, stall, 'market:take-back');
  },
};

/** A buyer, the seller and the host all reach for one listing. Any may win. */
export const raceForListing = {
  reaches: [],
  async run(scene, [seller, buyer]) {
    const { hands, host, dice } = scene;
    const { number, stall, gift } = await list(scene, seller);
    await race(dice, [
      ...(await lineUp(scene, [buyer], number)),
      () => hands.tap(seller, stall, 'market:take-back'),
      () => hands.tap(host, gift, 'host:take-back'),
    ]);
  },
};

export const letListingEnd = {
  reaches: ['expired'],
  async run(scene, [seller]) {
    await list(scene, seller);
    scene.table.world.pass(15 * DAY);
    await scene.hands.follow(seller, ['market'], 'market:stall');
  },
};

/** A newcomer deletes their account while somebody buys from their stall. If the sale wins, they are asked again. */
export const leaveDuringSale = {
  reaches: ['deleted'],
  async run(scene, [buyer]) {
    const { hands, dice, newcomer } = scene;
    const { number } = await list(scene, newcomer);
    const buying = await lineUp(scene, [buyer], number);
    const question = await hands.command(newcomer, 'account delete');
    await race(dice, [...buying, () => hands.tapAll(newcomer, question, 'account:delete', 'account:delete')]);
  },
};
