import { meetWild } from '../../src/engine/catching/wild.ts';
import { idOf } from '../../src/engine/species.ts';
import { editSearchLog } from '../../src/game/catching/search-log.ts';
import { wrongGuess } from './moves.ts';

/** Opens an encounter with a chosen Pokémon, such as `{ number: 25, shiny: true }`, and gives its message. */
export async function stageWild(table, player, wanted, encounter = {}) {
  await table.as(player, async ({ game, trainer }) => {
    const met = meetWild(game.newDice(), game.content, game.catalog.byId.get(idOf(wanted)));
    const wild = { ...met, shiny: false, ...wanted };
    trainer.encounter = { id: game.newId(), wild, region: null, outcome: null, ...encounter };
  });
  return (await player.command('search')).message;
}

export function setTrackingPoints(table, player, points) {
  return table.as(player, async (turn) => {
    const { tracking } = await editSearchLog(turn);
    tracking.points = points;
  });
}

/** Searches and answers wrongly. */
export async function missOne(player) {
  const { message } = await player.command('search');
  return player.press(message, wrongGuess(message));
}
