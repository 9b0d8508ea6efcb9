// Each process counts in memory, and adds its counts to one record about once a minute. No player's move waits for that.

import { hash } from 'node:crypto';
import { dayOf, MINUTE, weekOfDay } from '../../engine/calendar.ts';
import { kept } from '../../engine/groups.ts';
import { newPeriod, type Period, type Usage, withMore } from '../../engine/usage/usage.ts';
import { WHOLE_BOT } from '../../store/record-kind.ts';
import { usages } from '../../store/records/usage.ts';
import type { Area, Game, Visit } from '../game.ts';
import { perGame } from '../per-game.ts';

const SAVED_EVERY_MS = MINUTE;
const DAYS_SHOWN = 7;

export interface CountsUsage extends Area {
  /** For controls whose ids name another feature than the one that they count as. */
  countedAs?: Record<string, string>;
}

export interface UnsavedDay {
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

function unsavedToday(game: Game, unsaved = memoryOf(game).unsaved): UnsavedDay {
  const day = dayOf(game.now());
  return kept(unsaved, day, () => ({ counts: newPeriod(day), trainerIds: new Set() }));
}

/** Counts one command or press of a feature among these days, and gives the name that it was counted under. */
export function countAmong(days: Map<number, UnsavedDay>, game: Game, userId: string, feature: string): string {
  const areas: readonly CountsUsage[] = game.areas;
  const mode = areas.map(({ countedAs }) => countedAs?.[feature]).find(Boolean) ?? feature;
  const { counts, trainerIds } = unsavedToday(game, days);
  trainerIds.add(userId);
  counts.moves[mode] = (counts.moves[mode] ?? 0) + 1;
  return mode;
}

export function countMove({ game, user }: Visit, feature: string): void {
  countAmong(memoryOf(game).unsaved, game, user.id, feature);
  if (performance.now() - memoryOf(game).savedAt >= SAVED_EVERY_MS) void saveUsage(game);
}

/** Call it once the move is saved. Coins that only change hands are neither made nor spent. */
export function countCoins(game: Game, flow: 'coinsMade' | 'coinsSpent', coins: number): void {
  unsavedToday(game).counts[flow] += coins;
}

/** Samples that were hashed with different salts cannot be matched with each other. */
export function asPeriod({ counts, trainerIds }: UnsavedDay, number: number, salt = String(number)): Period {
  const sample = [...trainerIds].map((id) => hash('sha256', `${salt}:${id}`, 'buffer').readUInt32BE());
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
