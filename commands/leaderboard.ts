import { type Answer, type Command, playerCommand, refuse, show } from '../src/discord/command.ts';
import { BOARDS } from '../src/engine/server/standings.ts';
import type { Visit } from '../src/game/game.ts';
import { play } from '../src/game/play.ts';
import { readLeaderboard } from '../src/game/server/leaderboard.ts';
import { BOARD_LOOKS, leaderboardScreen } from '../src/screens/server/leaderboard.ts';

async function open(visit: Visit, wanted?: string | null): Promise<Answer> {
  if (!visit.serverId) return refuse(visit, { refused: 'servers-only' });
  // Any move enters a trainer on this server's boards, so one who has only played elsewhere finds their place.
  await play(visit, async () => {});
  return show(
    visit,
    readLeaderboard(visit, visit.serverId, BOARDS.find((board) => board === wanted) ?? 'pokedex'),
    leaderboardScreen,
  );
}

export const leaderboardCommand: Command = {
  definition: playerCommand('leaderboard', "This server's best trainers, and your place among them").addStringOption(
    (option) =>
      option
        .setName('board')
        .setDescription('Which board')
        .addChoices(BOARDS.map((board) => ({ name: BOARD_LOOKS[board].name, value: board }))),
  ),
  run: (visit, options) => open(visit, options.getString('board')),
  presses: { open: (visit, { values: [board] }) => open(visit, board) },
};
