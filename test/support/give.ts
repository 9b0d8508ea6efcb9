import { markCaught } from '../../src/engine/collection/pokedex.ts';
import { idOf, refOf } from '../../src/engine/species.ts';
import { earnCoins } from '../../src/game/coins/coins.ts';
import { addToBox } from '../../src/game/collection/box.ts';
import { editEntry } from '../../src/game/collection/dex.ts';

/** Puts Pokémon such as `{ number: 25, cp: 500, shiny: true, candies: 9 }` in a box, and returns their ids. */
export async function givePokemon(turn, wanted) {
  const ids = [];
  for (const { number, form, cp = 500, candies = 0, ...rest } of wanted) {
    const species = refOf(turn.game.catalog.byId.get(idOf({ number, form })));
    const entry = await editEntry(turn, species);
    markCaught(turn.trainer, entry, form, rest.shiny);
    entry.candies += candies;
    ids.push(turn.game.newId());
    await addToBox(turn, { id: ids.at(-1), ...species, cp, at: turn.now, ...rest });
  }
  return ids;
}

export const giveCoins = (table, player, coins) => table.as(player, (turn) => earnCoins(turn, 'gift', coins));
