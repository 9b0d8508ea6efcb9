import { type Answer, type Command, refuse } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { BOARDS } from '../src/engine/server/standings.ts';
import type { Visit } from '../src/game/game.ts';
import { play } from '../src/game/play.ts';
import { readLeaderboard } from '../src/game/server/leaderboard.ts';
import { BOARD_LOOKS, leaderboardScreen } from '../src/screens/server/leaderboard.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

async function open(visit: Visit, wanted?: string | null): Promise<Answer> {
  if (!visit.serverId) return refuse(visit, { refused: 'servers-only' });
  // Any move enters a trainer on this server's boards, so one who has only played elsewhere finds their place.
  await play(visit, async () => {});
  return legacyShow(
    visit,
    readLeaderboard(visit, visit.serverId, BOARDS.find((board) => board === wanted) ?? 'pokedex'),
    leaderboardScreen,
  );
}

export const leaderboardCommand: Command<VerbOf<'leaderboard'>> = {
  definition: legacyCommand('leaderboard', "This server's best trainers, and your place among them").addStringOption(
    (option) =>
      option
        .setName('board')
        .setDescription('Which board')
        .addChoices(BOARDS.map((board) => ({ name: BOARD_LOOKS[board].name, value: board }))),
  ),
  run: (visit, options) => open(visit, options.getString('board')),
  presses: { open: (visit, { values: [board] }) => open(visit, board) },
};
