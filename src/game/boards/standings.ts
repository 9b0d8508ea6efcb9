// Keeps a trainer's line on the leaderboard of every server that they play in.
//
// A line is written when its trainer joins or looks. A new score is written once, as a shared standing that overrules
// the lines, so that a catch costs the same however many servers there are.

import { hasAnyScore, type Standing, standingOf } from '../../engine/boards/standings.ts';
import type { Total } from '../../engine/boards/tally.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { keyOf, type RecordKind } from '../../store/record-kind.ts';
import { boards, departures, furtherBoards, sharedStandings, standingPages } from '../../store/records/boards.ts';
import { isMarked, readModeration } from '../policy/moderation.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';
import { laneOf, PAGE_SIZE, pageIdOf, placesIn, sharedIdOf } from './layout.ts';
import { lineOf, tallyUp } from './tally.ts';

/** The trainer's own record lists this many servers. Any more are in `furtherBoards`, which a catch does not write. */
const SERVERS_IN_TRAINER = 3;

/** Joining one more than this leaves an old one. Discord lets a user be in 200 servers at a time. */
export const MOST_SERVERS = 500;

const SERVERS_LEFT_PER_MOVE = 25;

/** The page that holds a trainer's line, by server id. */
type Pages = Record<string, number>;

function isOnAnyBoard(trainer: Trainer): boolean {
  return Object.keys(trainer.boards).length > 0;
}

function playsInManyServers(trainer: Trainer): boolean {
  return Object.keys(trainer.boards).length >= SERVERS_IN_TRAINER;
}

/** The trainer's further servers, to be changed in place. An older save lists them all in the trainer; they move here. */
async function editFurtherPages(turn: Turn): Promise<Pages> {
  const { trainer } = turn;
  if (!playsInManyServers(trainer)) return {};
  const editing = turn.tx.edit<Pages>(furtherBoards, trainer.id, () => ({}));
  const further = await unlessUnreadable(turn.game, editing);
  // An unreadable list is left as it is, so that a deletion knows to search for the lines that it led to.
  if (!further) return {};
  for (const [serverId, page] of Object.entries(trainer.boards).slice(SERVERS_IN_TRAINER)) {
    further[serverId] = page;
    delete trainer.boards[serverId];
  }
  return further;
}

/** Every server whose leaderboard the trainer is on. */
export async function leaderboardServers({ game, tx, trainer }: Turn): Promise<string[]> {
  const further = await unlessUnreadable(game, tx.get(furtherBoards, trainer.id));
  return Object.keys({ ...trainer.boards, ...further });
}

function putLine(lines: Standing[], line: Standing): void {
  const at = lines.findIndex(({ id }) => id === line.id);
  if (at < 0) lines.push(line);
  else lines[at] = line;
}

/** An unreadable record may still name the trainer, so it is emptied. The others return when they look at the board. */
async function removeLine({ game, tx, trainer }: Turn, kind: RecordKind<Standing[]>, recordId: string): Promise<void> {
  const lines = await unlessUnreadable(game, tx.get(kind, recordId));
  const others = (lines ?? []).filter(({ id }) => id !== trainer.id);
  tx.set(kind, recordId, others);
}

/** An unreadable page is left as it is, for the owner to restore. */
async function writeLine(turn: Turn, serverId: string, page: number): Promise<void> {
  const { game, tx, trainer } = turn;
  const pageId = pageIdOf(laneOf(serverId, trainer.id), page);
  const editing = tx.edit<Standing[]>(standingPages, pageId, () => []);
  const lines = await unlessUnreadable(game, editing);
  if (lines) putLine(lines, await lineOf(turn));
}

async function eraseLine(turn: Turn, serverId: string, page: number): Promise<void> {
  await removeLine(turn, standingPages, pageIdOf(laneOf(serverId, turn.trainer.id), page));
  const departed = await turn.tx.edit(departures, serverId, () => ({ total: 0 }));
  departed.total++;
}

/** Hands out the next place in the trainer's lane, and gives its page. */
async function takePlace({ game, tx, trainer }: Turn, serverId: string): Promise<number> {
  const lane = laneOf(serverId, trainer.id);
  const places = await placesIn(game, lane, tx.get(boards, lane));
  tx.set(boards, lane, { places: places + 1 });
  return Math.floor(places / PAGE_SIZE);
}

/** Leaves the first `count` of these servers, and takes them off the list. */
async function leaveFirst(turn: Turn, pages: Pages, count: number): Promise<void> {
  for (const [serverId, page] of Object.entries(pages).slice(0, count)) {
    await eraseLine(turn, serverId, page);
    delete pages[serverId];
  }
}

/** It needs no lock on the server's record, because a manager who changes the answer holds the trainer's lock. */
async function isAllowedOn({ game, trainer }: Turn, serverId: string): Promise<boolean> {
  const moderation = await readModeration(game, serverId);
  return !isMarked({ moderation, serverId }, 'unranked', trainer.id);
}

/**
 * Enters a trainer on this server's boards, once they have a score. Outside a server it only tidies their list.
 * `isAllowed` is asked only of a trainer who is about to be entered.
 */
export async function joinBoards(turn: Turn, serverId: string | null, isAllowed = isAllowedOn): Promise<void> {
  const { trainer } = turn;
  const further = await editFurtherPages(turn);
  if (serverId === null) return;
  if (serverId in trainer.boards || serverId in further) return;
  if (turn.tx.unreadable.has(keyOf(furtherBoards, trainer.id))) return;
  if (!hasAnyScore(standingOf(trainer))) return;
  if (!(await isAllowed(turn, serverId))) return;

  if (SERVERS_IN_TRAINER + Object.keys(further).length >= MOST_SERVERS) await leaveFirst(turn, further, 1);
  const pages = playsInManyServers(trainer) ? further : trainer.boards;
  const page = await takePlace(turn, serverId);
  pages[serverId] = page;
  await writeLine(turn, serverId, page);
}

/** Makes every board that the trainer is on show their present scores. */
export async function postStanding(turn: Turn): Promise<void> {
  const { game, tx, trainer } = turn;
  if (!isOnAnyBoard(trainer)) return;
  // An unreadable record may name trainers who have since gone, so it is replaced, and no copy is kept.
  const shared = (await unlessUnreadable(game, tx.get(sharedStandings, sharedIdOf(trainer.id)))) ?? [];
  putLine(shared, await lineOf(turn));
  tx.set(sharedStandings, sharedIdOf(trainer.id), shared);
}

/** Counts a win for this week's board, and for good in `total`. It writes a standing, so it is for what is rare. */
export async function postWin(turn: Turn, deed: string, total?: Total): Promise<void> {
  await tallyUp(turn, deed, 1, total);
  await postStanding(turn);
}

/** Puts the trainer back on this server's boards if a damaged record lost their line. Otherwise it changes nothing shown. */
export async function restoreLine(turn: Turn, serverId: string): Promise<void> {
  const further = await editFurtherPages(turn);
  const page = turn.trainer.boards[serverId] ?? further[serverId];
  if (page === undefined) return;
  await writeLine(turn, serverId, page);
  await postStanding(turn);
}

/** Takes the trainer off one server's boards. */
export async function leaveServer(turn: Turn, serverId: string): Promise<void> {
  const { tx, trainer } = turn;
  const further = await editFurtherPages(turn);
  const page = trainer.boards[serverId] ?? further[serverId];
  if (page === undefined) return;
  await eraseLine(turn, serverId, page);
  delete trainer.boards[serverId];
  delete further[serverId];
  if (!isOnAnyBoard(trainer)) await removeLine(turn, sharedStandings, sharedIdOf(trainer.id));
  if (Object.keys(trainer.boards).length !== SERVERS_IN_TRAINER - 1) return;

  // The trainer's own list fills up first, since only a full one leads to the further servers.
  const [next] = Object.entries(further);
  if (!next) return tx.delete(furtherBoards, trainer.id);
  const [nextId, nextPage] = next;
  trainer.boards[nextId] = nextPage;
  delete further[nextId];
}

/** One step of a deletion. Says whether more servers remain than `leaveLeaderboards` should take in one move. */
export async function leaveSomeBoards(turn: Turn): Promise<boolean> {
  const further = await editFurtherPages(turn);
  await leaveFirst(turn, further, SERVERS_LEFT_PER_MOVE);
  return Object.keys(further).length > 0;
}

export async function leaveLeaderboards(turn: Turn): Promise<void> {
  const { tx, trainer } = turn;
  if (playsInManyServers(trainer)) {
    await leaveFirst(turn, await editFurtherPages(turn), Number.POSITIVE_INFINITY);
    tx.delete(furtherBoards, trainer.id);
  }
  if (isOnAnyBoard(trainer)) await removeLine(turn, sharedStandings, sharedIdOf(trainer.id));
  await leaveFirst(turn, trainer.boards, Number.POSITIVE_INFINITY);
}
