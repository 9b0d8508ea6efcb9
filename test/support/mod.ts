import { editTraces } from '../../src/modes/trail/moves/riders.ts';
import { graveyards } from '../../src/modes/trail/records.ts';

/** Puts tombstones such as `{ name, epitaph }` of this player's in the first server. */
export function buryStones(table, player, ...wanted) {
  const serverId = table.discord.guilds[0].id;
  return table.as(player, async (turn) => {
    const stones = await turn.tx.edit(graveyards, serverId, () => []);
    for (const stone of wanted) stones.push({ id: turn.game.newId(), trainerId: player.id, progress: 1, ...stone });
    (await editTraces(turn)).graveyards = [serverId];
  });
}
