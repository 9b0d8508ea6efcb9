import type { Leaderboard, Placing } from '../../engine/boards/standings.ts';
import { DAY, nextMonday } from '../../engine/calendar.ts';
import { boardsOf, findBoard } from '../../game/boards/leaderboard.ts';
import type { MessageKey } from '../../words/keys.ts';
import { controlsOf } from '../control-id.ts';
import { menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { type Destination, homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, clip, fromNow, lines, plain } from '../text.ts';

/** The parts are listed, because the compiler takes many seconds to infer from a generic pattern over every key. */
type BoardKeys = {
  [Part in 'name' | 'score' | 'advice' | 'own']: Extract<MessageKey, `leaderboard.${string}.${Part}`>;
};

/** The key of one of a board's messages. */
export function boardKey<Part extends keyof BoardKeys>(board: string, part: Part): BoardKeys[Part] {
  return `leaderboard.${board}.${part}` as BoardKeys[Part];
}

/** A longer name would push its score onto a second line on a phone. */
const LONGEST_NAME = 20;

const MEDALS = ['🥇', '🥈', '🥉'];

function placeLine(reader: Reader, board: string, { id, name, score, place }: Placing): string {
  const badge = MEDALS[place - 1] ?? `\`${place}.\``;
  const shortName = clip(name, LONGEST_NAME);
  const shownName = id === reader.id ? bold(shortName) : plain(shortName);
  return `${badge} ${shownName} · ${reader.t(boardKey(board, 'score'), { score })}`;
}

function ownLine({ t }: Reader, { board, own, ranked, unranked }: Leaderboard): string {
  if (unranked) return t('mod.offBoards');
  if (!own) return t(boardKey(board, 'advice'));
  return t(boardKey(board, 'own'), { place: own.place, ranked, score: own.score });
}

export function leaderboardScreen(leaderboard: Leaderboard, reader: Reader): Screen {
  const { t } = reader;
  const { board, top, day } = leaderboard;
  const { emoji, playAt, weekly } = findBoard(reader.setup, board);
  const places = top.map((place) => placeLine(reader, board, place));
  const boards = boardsOf(reader.setup).map((one) => ({
    value: one.id,
    label: t(boardKey(one.id, 'name')),
    emoji: one.emoji,
    chosen: one.id === board,
  }));
  return {
    embed: {
      author: { name: t('leaderboard.heading') },
      title: `${emoji} ${t(boardKey(board, 'name'))}`,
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
      row(openButton(reader, playAt as Destination, { style: 'success' }), homeButton(reader)),
    ],
  };
}
