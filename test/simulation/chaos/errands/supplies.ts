// What an errand needs comes from the host, so that it is audited like all else and reaches even a deleted trainer.
import { chance } from '../../../../src/engine/dice.ts';
import { findControls } from '../hands.ts';

/** Discord sometimes delivers a command twice. */
function give({ hands, host, dice, table }, subcommand, options) {
  if (chance(dice, 0.2)) table.discord.stage({ repeatInteraction: true });
  return hands.command(host, `host ${subcommand}`, options);
}

/** Gives the Pokémon's `id`, and the host's screens of the `gift`. By default it is of the file's first species. */
export async function givePokemon(scene, trainer, { number, ...rest } = {}) {
  const { host, ledger, catalog } = scene;
  const species = String(number ?? catalog.all[0].number);
  const gift = await give(scene, 'give', { trainer, species, cp: 1, ...rest });
  const giftId = findControls(host, gift, 'host:take-back')[0]?.activity;
  return { gift, id: ledger.books.gifts.find(({ id }) => id === giftId)?.pokemonId ?? 'nobody' };
}

export const giveCoins = (scene, trainer, amount) => give(scene, 'coins', { trainer, amount });
export const giveItems = (scene, trainer, item, amount) => give(scene, 'item', { trainer, item, amount });
