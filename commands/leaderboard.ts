import { type Answer, type Command, refuse, show } from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { boardsOf, readLeaderboard } from '../src/game/boards/leaderboard.ts';
import type { Setup, Visit } from '../src/game/game.ts';
import { boardKey, leaderboardScreen } from '../src/screens/boards/leaderboard.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

async function open(visit: Visit, board?: string | null): Promise<Answer> {
  if (!visit.serverId) return refuse(visit, { refused: 'servers-only' });
  return show(visit, readLeaderboard(visit, visit.serverId, board), leaderboardScreen);
}

export const leaderboardCommand = (setup: Setup): Command<VerbOf<'leaderboard'>> => ({
  definition: playerCommand('leaderboard', 'leaderboard.command').addStringOption((option) =>
    described(option, 'board', 'leaderboard.option.board').addChoices(
      boardsOf(setup).map(({ id }) => ({ name: boardKey(id, 'name'), value: id })),
    ),
  ),
  audience: 'look-up',
  run: (visit, options) => open(visit, options.getString('board')),
  presses: { open: (visit, { values: [board] }) => open(visit, board) },
});
