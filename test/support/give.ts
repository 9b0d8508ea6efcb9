import { markCaught } from '../../src/engine/collection/pokedex.ts';
import { earnCoins } from '../../src/game/coins/coins.ts';
import { addToBox } from '../../src/game/collection/box.ts';
import { editEntry } from '../../src/game/collection/dex.ts';

/** Puts Pokémon such as `{ number: 25, cp: 500, shiny: true, candies: 9 }` in a box, and returns their ids. */
export async function givePokemon(turn, wanted) {
  const ids = [];
  for (const { number, cp = 500, candies = 0, ...rest } of wanted) {
    const { name } = turn.game.catalog.byNumber.get(number);
    const entry = await editEntry(turn, { number, name });
    markCaught(turn.trainer, entry);
    entry.candies += candies;
    ids.push(turn.game.newId());
    await addToBox(turn, { id: ids.at(-1), number, name, cp, at: turn.now, ...rest });
  }
  return ids;
}

export const giveCoins = (table, player, coins) => table.as(player, (turn) => earnCoins(turn, 'gift', coins));
