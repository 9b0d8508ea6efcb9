// The market's moves, made as a player makes them, and ways to set its scene.

import { addListing } from '../../src/modes/market/moves/sell.ts';
import { pickOption } from './moves.ts';
import { withStandIn } from './stand-ins.ts';

/** Opens the question that comes before a listing. `pokemon` is whatever the `sell` option takes, such as an id. */
export async function askToList(player, pokemon, price) {
  const { message } = await player.command('market', { sell: pokemon });
  const form = await player.press(message, 'Set a price');
  return (await player.submit(form, { price: String(price) })).message;
}

export async function list(player, pokemon, price) {
  return (await player.press(await askToList(player, pokemon, price), /^List for/)).message;
}

/** Opens the question that comes before buying the cheapest of a species. */
export async function askToBuy(player, number) {
  const { message } = await player.command('market', { species: String(number) });
  return (await pickOption(player, message, /./)).message;
}

export async function buyCheapest(player, number) {
  return (await player.press(await askToBuy(player, number), /^Buy for/)).message;
}

/** Lists new Pokémon, such as `{ number: 25, price: 40, shiny: true }`, that were never in a box. */
export async function stockStall(turn, wanted) {
  for (const { number, price, cp = 500, ...rest } of wanted.map(withStandIn)) {
    const { name } = turn.game.catalog.byNumber.get(number);
    await addListing(turn, { id: turn.game.newId(), number, name, cp, at: turn.now, ...rest }, price);
  }
}

/** A new player whose stall holds these. */
export async function sellerOf(table, ...wanted) {
  const seller = table.player({ name: 'Seller' });
  await table.as(seller, async (turn) => {
    // A trainer who has done nothing is not stored.
    turn.trainer.guesses++;
    await stockStall(turn, wanted);
  });
  return seller;
}
