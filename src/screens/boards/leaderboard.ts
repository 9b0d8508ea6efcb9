import { BOARDS, type Board, type Leaderboard, type Place } from '../../engine/boards/standings.ts';
import { DAY, nextMonday } from '../../engine/calendar.ts';
import { controlsOf } from '../control-id.ts';
import { menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { type Destination, homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, clip, fromNow, lines, plain } from '../text.ts';

/** `playAt` is where a trainer goes to improve their score. */
const BOARD_LOOKS: Record<Board, { emoji: string; playAt: Destination; weekly?: true }> = {
  pokedex: { emoji: '📕', playAt: 'search' },
  streak: { emoji: '🔥', playAt: 'search' },
  daily: { emoji: '🧩', playAt: 'daily' },
  trail: { emoji: '🧭', playAt: 'trail' },
  duel: { emoji: '🤺', playAt: 'team' },
  raids: { emoji: '🐲', playAt: 'raid' },
  'week-raids': { emoji: '🐲', playAt: 'raid', weekly: true },
  'week-species': { emoji: '🌱', playAt: 'search', weekly: true },
  'week-spawns': { emoji: '⚡', playAt: 'search', weekly: true },
};

/** A longer name would push its score onto a second line on a phone. */
const LONGEST_NAME = 20;

const MEDALS = ['🥇', '🥈', '🥉'];

function placeLine(reader: Reader, board: Board, { id, name, score, place }: Place): string {
  const badge = MEDALS[place - 1] ?? `\`${place}.\``;
  const shortName = clip(name, LONGEST_NAME);
  const shownName = id === reader.id ? bold(shortName) : plain(shortName);
  return `${badge} ${shownName} · ${reader.t(`leaderboard.${board}.score`, { score })}`;
}

function ownLine({ t }: Reader, { board, own, ranked, unranked }: Leaderboard): string {
  if (unranked) return t('mod.offBoards');
  if (!own) return t(`leaderboard.${board}.advice`);
  return t(`leaderboard.${board}.own`, { place: own.place, ranked, score: own.score });
}

export function leaderboardScreen(leaderboard: Leaderboard, reader: Reader): Screen {
  const { t } = reader;
  const { board, top, day } = leaderboard;
  const { emoji, playAt, weekly } = BOARD_LOOKS[board];
  const places = top.map((place) => placeLine(reader, board, place));
  const boards = BOARDS.map((one) => ({
    value: one,
    label: t(`leaderboard.${one}.name`),
    emoji: BOARD_LOOKS[one].emoji,
    chosen: one === board,
  }));
  return {
    embed: {
      author: { name: t('leaderboard.heading') },
      title: `${emoji} ${t(`leaderboard.${board}.name`)}`,
      description: lines(
        ...places,
        top.length === 0 && t('leaderboard.empty'),
        '',
        ownLine(reader, leaderboard),
        weekly && t('leaderboard.weekEnds', { when: fromNow(nextMonday(day) * DAY) }),
      ),
      color: COLOURS.gold,
    },
    rows: [
      menu(controlsOf('leaderboard', reader.id)('open'), t('leaderboard.another'), boards),
      row(openButton(reader, playAt, { style: 'success' }), homeButton(reader)),
    ],
  };
}
