import { markMastered } from '../../src/engine/catching/expert.ts';
import { markCaught } from '../../src/engine/collection/pokedex.ts';
import { addBadge } from '../../src/game/battle/league.ts';
import { editEntry } from '../../src/game/collection/dex.ts';

export async function openCard(player) {
  const more = await player.press((await player.command('profile')).message, 'More…');
  return (await player.press(more.message, 'Card')).message;
}

/** Every badge and every species, all of them mastered but the last. */
export function giveEverything(table, player) {
  return table.as(player, async (turn) => {
    const { trainer, game } = turn;
    for (const species of game.catalog.all) {
      const entry = await editEntry(turn, species);
      markCaught(trainer, entry, undefined);
      if (species !== game.catalog.all.at(-1)) markMastered(trainer, entry);
    }
    for (const { leaders } of game.content.leagues) await addBadge(turn, leaders.at(-1));
    Object.assign(trainer, { guesses: 50_000, catches: 45_678, bestStreak: 340 });
  });
}
