import { BOARDS, type Board, type Place } from '../../engine/server/standings.ts';
import type { Leaderboard } from '../../game/server/leaderboard.ts';
import { controlsOf } from '../control-id.ts';
import { menu, row } from '../controls.ts';
import { door, figure } from '../legacy.ts';
import { COLOURS } from '../looks.ts';
import type { Destination } from '../navigation.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';

export const BOARD_LOOKS: Record<
  Board,
  { name: string; emoji: string; unit: string; wayIn: Destination; advice: string }
> = {
  pokedex: { name: 'Pokédex', emoji: '📕', unit: 'species', wayIn: 'search', advice: 'Catch a Pokémon' },
  streak: { name: 'Best streak', emoji: '🔥', unit: 'in a row', wayIn: 'search', advice: 'Catch a Pokémon' },
  daily: {
    name: "Today's puzzle",
    emoji: '🧩',
    unit: 'rounds',
    wayIn: 'daily',
    advice: 'Solve it at the first attempt',
  },
  trail: { name: 'Trail score', emoji: '🧭', unit: 'points', wayIn: 'trail', advice: 'Finish the trail' },
  duel: { name: 'Duel rating', emoji: '🤺', unit: 'rating', wayIn: 'team', advice: 'Finish a `/duel`' },
};

const MEDALS = ['🥇', '🥈', '🥉'];

export function leaderboardScreen({ board, top, own, ranked }: Leaderboard, owner: string): Screen {
  const { name, emoji, unit, wayIn, advice } = BOARD_LOOKS[board];
  const line = (one: Place): string =>
    `${MEDALS[one.place - 1] ?? `\`${one.place}.\``} ${one === own ? `**${plain(one.name)}**` : plain(one.name)} · ${figure(one.score)} ${unit}`;
  const boards = BOARDS.map((one) => ({
    value: one,
    label: BOARD_LOOKS[one].name,
    emoji: BOARD_LOOKS[one].emoji,
    chosen: one === board,
  }));
  return {
    embed: {
      author: { name: 'Server leaderboard' },
      title: `${emoji} ${name}`,
      description: lines(
        lines(...top.map(line)) || 'Nobody is on this board yet.',
        '',
        own
          ? `You are **no. ${figure(own.place)}** of ${figure(ranked)}, with ${figure(own.score)} ${unit}.`
          : `${advice} to take a place.`,
      ),
      color: COLOURS.gold,
    },
    rows: [
      menu(controlsOf('leaderboard', owner)('open'), 'Another board…', boards),
      row(door(wayIn, owner, { style: 'success' })),
    ],
  };
}
