// Reads a server's whole leaderboard. No lock is taken, so that a look at the board holds up nobody's catch.
import { LRUCache } from 'lru-cache';
import type { Standing } from '../../engine/boards/standings.ts';
import { boards, departures, sharedStandings, standingPages } from '../../store/records/boards.ts';
import type { Game, Visit } from '../game.ts';
import { perGame } from '../per-game.ts';
import { mayPlay } from '../policy/gate.ts';
import { readInSlices } from '../slices.ts';
import { lanesOf, PAGE_SIZE, pageIdOf, placesIn, sharedIdOf } from './layout.ts';

/** How long a large board's reading is used for. */
export const READING_LIFE = 15_000;

/** A board with fewer lines is cheap, and is read afresh every time. */
export const LARGE_BOARD = 200;

const MOST_LINES_KEPT = 250_000;

interface Reading {
  lines: readonly Standing[];
  /** How many trainers had left the board when the reading began. */
  departed: number;
  finishedAt: number;
}

/** By server id. The cache's own timer only frees memory: a reading's age is judged by the game's clock. */
const readingsOf = perGame(() => ({
  underWay: new Map<string, Promise<Reading>>(),
  recent: new LRUCache<string, Reading>({
    maxSize: MOST_LINES_KEPT,
    sizeCalculation: ({ lines }) => lines.length,
    ttl: READING_LIFE,
    ttlAutopurge: true,
  }),
}));

async function pageIdsIn(game: Game, lane: string): Promise<string[]> {
  const places = await placesIn(game, lane, game.store.peek(boards, lane));
  return Array.from({ length: Math.ceil(places / PAGE_SIZE) }, (_, page) => pageIdOf(lane, page));
}

/** The lines of those who may play in the server, each replaced by its trainer's shared standing if there is one. */
async function readLines(visit: Visit, serverId: string): Promise<Standing[]> {
  const { game } = visit;
  const sharedIdsRead = new Set<string>();
  const shared = new Map<string, Standing>();

  async function readAll(kind: typeof standingPages, ids: string[]): Promise<Standing[]> {
    const records = await game.store.peekReadable(kind, ids);
    return records.flat();
  }

  async function readSlice(pageIds: string[]): Promise<Standing[]> {
    const stored = await readAll(standingPages, pageIds);
    const lines = stored.filter(({ id }) => mayPlay(visit, id));
    const unread = [...new Set(lines.map(({ id }) => sharedIdOf(id)))].filter((id) => !sharedIdsRead.has(id));
    for (const id of unread) sharedIdsRead.add(id);
    for (const standing of await readAll(sharedStandings, unread)) shared.set(standing.id, standing);
    return lines.map((line) => shared.get(line.id) ?? line);
  }

  const pageIds = await Promise.all(lanesOf(serverId).map((lane) => pageIdsIn(game, lane)));
  const lines = await readInSlices(pageIds.flat(), readSlice);
  // A trainer whose list of servers was damaged has joined again, and so has two lines.
  return [...new Map(lines.map((line) => [line.id, line])).values()];
}

async function takeReading(visit: Visit, serverId: string, departed: number): Promise<Reading> {
  const { game } = visit;
  const { underWay, recent } = readingsOf(game);
  recent.delete(serverId);
  try {
    const lines = await readLines(visit, serverId);
    const reading = { lines, departed, finishedAt: game.now() };
    if (lines.length >= LARGE_BOARD) recent.set(serverId, reading);
    return reading;
  } finally {
    underWay.delete(serverId);
  }
}

function isFresh({ finishedAt }: Reading, now: number): boolean {
  return now >= finishedAt && now - finishedAt < READING_LIFE;
}

/**
 * A server's lines. All who ask at once share one reading, and a large board's may be some seconds old. It never holds
 * a trainer who had left the board before this call, whichever process they left through.
 */
export async function linesOf(visit: Visit, serverId: string): Promise<readonly Standing[]> {
  const { game, freeSlot } = visit;
  const { underWay, recent } = readingsOf(game);
  const departed = (await game.store.peek(departures, serverId))?.total ?? 0;
  const last = recent.get(serverId);
  if (last?.departed === departed && isFresh(last, game.now())) return last.lines;

  // Or a crowd that waits for one reading would take every slot, and other players would be turned away.
  if (underWay.has(serverId)) freeSlot?.();

  // A reading that began before the latest departure is waited out, so that a server has only one at a time.
  for (;;) {
    const pending = underWay.get(serverId) ?? takeReading(visit, serverId, departed);
    underWay.set(serverId, pending);
    const reading = await pending;
    if (reading.departed >= departed) return reading.lines;
  }
}
