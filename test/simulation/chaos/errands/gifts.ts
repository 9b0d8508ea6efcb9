// Errands in which the host changes their mind.
import { pick } from '../../../../src/engine/dice.ts';
import { ITEM_IDS } from '../../../../src/engine/items.ts';
import { together } from '../hands.ts';
import { list } from './market.ts';
import { giveCoins, giveItems, givePokemon } from './supplies.ts';

export const giveAndTakeBack = {
  reaches: ['pokemonGiven', 'pokemonReclaimed', 'coinsGiven', 'coinsReclaimed', 'itemGiven', 'itemReclaimed'],
  async run(scene, [trainer]) {
    const { hands, host, dice } = scene;
    const gifts = [
      (await givePokemon(scene, trainer)).gift,
      await giveCoins(scene, trainer, 30),
      await giveItems(scene, trainer, pick(dice, ITEM_IDS), 2),
    ];
    await together(gifts.map((gift) => hands.tap(host, gift, 'host:take-back')));
  },
};

export const takeBackFromSale = {
  reaches: ['listingReclaimed'],
  async run(scene, [seller]) {
    const { gift } = await list(scene, seller);
    await scene.hands.tap(scene.host, gift, 'host:take-back');
  },
};

/** The trainer sends a gift away and undoes that, while the host takes it back. Either may win. */
export const raceForGift = {
  reaches: [],
  async run(scene, [trainer]) {
    const { hands, host } = scene;
    const { id, gift } = await givePokemon(scene, trainer);
    const question = await hands.follow(trainer, ['pokemon', { pokemon: id }], 'transfer:send');
    const takeBack = () => hands.tap(host, gift, 'host:take-back');
    const sent = await together([hands.tap(trainer, question, 'transfer:send'), takeBack()]);
    await together([hands.tap(trainer, sent, 'transfer:undo'), takeBack()]);
  },
};
