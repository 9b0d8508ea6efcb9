// Each process counts in memory, and adds its counts to one record about once a minute. No player's move waits for that.
import { createHash } from 'node:crypto';
import { dayOf, MINUTE, weekOfDay } from '../../engine/calendar.ts';
import { MODES, newPeriod, type Period, type Usage, withMore } from '../../engine/usage/usage.ts';
import { WHOLE_BOT } from '../../store/records/fields.ts';
import { usages } from '../../store/records/usage.ts';
import type { Game, Visit } from '../game.ts';
import { perGame } from '../per-game.ts';

const SAVED_EVERY_MS = MINUTE;
const DAYS_SHOWN = 7;

interface UnsavedDay {
  counts: Period;
  trainerIds: Set<string>;
}

interface Memory {
  unsaved: Map<number, UnsavedDay>;
  /** By the steady clock, which no change of the date can move. */
  savedAt: number;
  saving: Promise<void>;
}

export interface UsageView {
  /** Today first. */
  days: Period[];
  thisWeek: Period;
  lastWeek: Period;
}

const memoryOf = perGame((): Memory => ({ unsaved: new Map(), savedAt: performance.now(), saving: Promise.resolve() }));

function unsavedToday(game: Game): UnsavedDay {
  const { unsaved } = memoryOf(game);
  const day = dayOf(game.now());
  const today = unsaved.get(day) ?? { counts: newPeriod(day), trainerIds: new Set() };
  unsaved.set(day, today);
  return today;
}

/** Counts one command or press of a feature. */
export function countMove({ game, user }: Visit, feature: string): void {
  const { counts, trainerIds } = unsavedToday(game);
  trainerIds.add(user.id);
  const mode = feature === 'boss' ? 'raid' : MODES.find((one) => one === feature);
  if (mode) counts.moves[mode] = (counts.moves[mode] ?? 0) + 1;
  if (performance.now() - memoryOf(game).savedAt >= SAVED_EVERY_MS) void saveUsage(game);
}

/** Call it once the move is saved. Coins that only change hands are neither made nor spent. */
export function countCoins(game: Game, flow: 'coinsMade' | 'coinsSpent', coins: number): void {
  unsavedToday(game).counts[flow] += coins;
}

/** Each period hashes in its own way, so that one period's sample cannot be matched with another's. */
function asPeriod({ counts, trainerIds }: UnsavedDay, number: number): Period {
  const sample = [...trainerIds].map((id) => createHash('sha256').update(`${number}:${id}`).digest().readUInt32BE());
  return { ...counts, number, sample };
}

/** Counts that could not be saved are dropped, since a commit that failed may have happened after all. */
async function addToRecord(game: Game, unsaved: readonly UnsavedDay[]): Promise<void> {
  if (unsaved.length === 0) return;
  const today = dayOf(game.now());
  const days = unsaved.map((day) => asPeriod(day, day.counts.number));
  const weeks = unsaved.map((day) => asPeriod(day, weekOfDay(day.counts.number)));
  try {
    await game.store.transact(async (tx) => {
      const usage = await tx.edit(usages, WHOLE_BOT, (): Usage => ({ days: [], weeks: [] }));
      for (const day of days) usage.days = withMore(usage.days, day, today);
      for (const week of weeks) usage.weeks = withMore(usage.weeks, week, weekOfDay(today));
    });
  } catch (error) {
    game.log.warn({ err: error }, 'The latest usage figures could not be saved');
  }
}

/** Resolves once all that this process has counted is saved or given up. It never rejects. */
export function saveUsage(game: Game): Promise<void> {
  const memory = memoryOf(game);
  const unsaved = [...memory.unsaved.values()];
  memory.unsaved.clear();
  memory.savedAt = performance.now();
  memory.saving = memory.saving.then(() => addToRecord(game, unsaved));
  return memory.saving;
}

function periodIn(periods: readonly Period[] | undefined, wanted: number): Period {
  return periods?.find(({ number }) => number === wanted) ?? newPeriod(wanted);
}

export async function viewUsage({ game }: Visit): Promise<UsageView> {
  await saveUsage(game);
  const usage = await game.store.peek(usages, WHOLE_BOT);
  const today = dayOf(game.now());
  return {
    days: Array.from({ length: DAYS_SHOWN }, (_, ago) => periodIn(usage?.days, today - ago)),
    thisWeek: periodIn(usage?.weeks, weekOfDay(today)),
    lastWeek: periodIn(usage?.weeks, weekOfDay(today) - 1),
  };
}
