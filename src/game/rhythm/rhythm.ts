import { DAY, HOUR } from '../../engine/calendar.ts';
import {
  ANSWERS_PER_CHECKPOINT,
  addCheckpoint,
  evidenceOf,
  newRhythm,
  type Sign,
  type Suspect,
} from '../../engine/rhythm/rhythm.ts';
import { WHOLE_BOT } from '../../store/record-kind.ts';
import { rhythms, suspectLists } from '../../store/records/rhythm.ts';
import type { Visit } from '../game.ts';
import { type Page, pageOf } from '../paging.ts';
import type { Turn } from '../turn.ts';

const SUSPECTS_KEPT = 100;
const SUSPECTS_PER_PAGE = 5;
export const DAYS_LISTED = 7;

function isRecent({ at }: Suspect, now: number): boolean {
  return Math.abs(now - at) < DAYS_LISTED * DAY;
}

async function listAsSuspect({ tx, trainer, now }: Turn, signs: Sign[]): Promise<void> {
  const listed = (await tx.get(suspectLists, WHOLE_BOT)) ?? [];
  const others = listed.filter((suspect) => suspect.id !== trainer.id && isRecent(suspect, now));
  const suspect = { id: trainer.id, name: trainer.name, at: now, signs };
  tx.set(suspectLists, WHOLE_BOT, [suspect, ...others].slice(0, SUSPECTS_KEPT));
}

/**
 * Called after each answer to a search, in its own commit. Most answers read and write nothing here. The shared list is
 * locked only by a trainer who shows a sign, and by them once an hour.
 */
export async function noteRhythm(turn: Turn): Promise<void> {
  const { tx, trainer, now } = turn;
  const { guesses, catches, lastSearchAt } = trainer;
  if (guesses % ANSWERS_PER_CHECKPOINT !== 0) return;
  const rhythm = await tx.edit(rhythms, trainer.id, newRhythm);
  addCheckpoint(rhythm, { at: now, guesses, catches, answerMs: Math.abs(now - lastSearchAt) });
  const signs = evidenceOf(rhythm)?.signs ?? [];
  if (signs.length === 0) return;
  if (rhythm.listedAt !== null && Math.abs(now - rhythm.listedAt) < HOUR) return;
  rhythm.listedAt = now;
  await listAsSuspect(turn, signs);
}

export async function listSuspects({ game }: Visit, page: number): Promise<Page<Suspect>> {
  const listed = (await game.store.peek(suspectLists, WHOLE_BOT)) ?? [];
  const recent = listed.filter((suspect) => isRecent(suspect, game.now()));
  return pageOf(recent, page, SUSPECTS_PER_PAGE);
}
