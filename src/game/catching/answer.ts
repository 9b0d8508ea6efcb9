// What a trainer can do about their open encounter: guess, or take a clue.

import { earnsComeback, scheduleComeback } from '../../engine/catching/comebacks.ts';
import { countDrought } from '../../engine/catching/drought.ts';
import { giveName } from '../../engine/catching/expert.ts';
import { nudgeFor } from '../../engine/catching/nudge.ts';
import { pickWrongPlace } from '../../engine/catching/wild.ts';
import type { Encounter, Outcome, Wild } from '../../engine/encounter.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { speciesOf } from '../../engine/species.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import { noteRhythm } from '../rhythm/rhythm.ts';
import type { Turn } from '../turn.ts';
import { type SearchView, viewEncounter } from './encounter-view.ts';
import { offerExpertOnce, settleMastery } from './expert.ts';
import { payFinishedRegions } from './finished-regions.ts';
import { settleGuess } from './search.ts';
import { editSearchLog } from './search-log.ts';
import { trackGuess } from './tracking.ts';

/** If a shiny or legendary has just escaped, has it come back in a later search, and notes that in the outcome. */
export async function arrangeComeback(turn: Turn, wild: Wild, outcome: Outcome): Promise<void> {
  const { game } = turn;
  if (outcome.caughtId) return;
  if (!earnsComeback(wild, speciesOf(game.catalog, wild))) return;
  const { comebacks } = await editSearchLog(turn);
  outcome.comesBack = scheduleComeback(game.newDice(), comebacks, wild);
}

async function settleEscape(
  turn: Turn,
  { wild, cameBack, tracked, novel }: Encounter,
  outcome: Outcome,
): Promise<void> {
  if (cameBack) {
    outcome.comesBack = false;
    return;
  }
  // The meter brings a tracked species back, but it would not bring a shiny.
  if (tracked && !wild.shiny) return;
  // The drought goes on, and so brings a shiny that it gave once more.
  if (novel === 'shiny') return;
  await arrangeComeback(turn, wild, outcome);
}

async function nudgeOnce(turn: Turn, encounter: Encounter): Promise<void> {
  // A trainer who is tracking has found the way round, and their result has no room for more.
  if (encounter.meter) return;
  const nudge = nudgeFor(turn.trainer);
  if (!nudge) return;
  const log = await editSearchLog(turn);
  if (log.nudged) return;
  log.nudged = true;
  encounter.nudge = nudge;
}

/** Runs `work` if the encounter is still open. An answered one shows its result, and a replaced one says it is over. */
function onOpenEncounter(
  visit: Visit,
  encounterId: string,
  work: (turn: Turn, encounter: Encounter) => Promise<SearchView | Refusal>,
): Promise<SearchView | Refusal> {
  return play(visit, async (turn): Promise<SearchView | Refusal> => {
    const { encounter } = turn.trainer;
    if (encounter?.id !== encounterId) return { stage: 'over' };
    if (encounter.outcome) return viewEncounter(turn, encounter);
    return work(turn, encounter);
  });
}

export function guess(visit: Visit, encounterId: string, choice: number): Promise<SearchView | Refusal> {
  return onOpenEncounter(visit, encounterId, async (turn, encounter) => {
    // A copy of the screen from before the clue still offers all three numbers.
    if (choice === encounter.struck) return viewEncounter(turn, encounter, { kind: 'struck-out' });
    const how = encounter.tracked ? 'tracking' : 'search';
    const outcome = await settleGuess(turn, encounter.wild, choice, how, encounter.struck !== undefined);
    if (isRefused(outcome)) return outcome;
    encounter.outcome = outcome;
    if (!outcome.caughtId) await settleEscape(turn, encounter, outcome);
    await settleMastery(turn, encounter, outcome);
    countDrought(turn.trainer, encounter, outcome);
    await trackGuess(turn, encounter, outcome.caughtId !== null);
    const finished = await payFinishedRegions(turn);
    if (finished.length > 0) encounter.finished = finished;
    await nudgeOnce(turn, encounter);
    await offerExpertOnce(turn, encounter);
    await noteRhythm(turn);
    return viewEncounter(turn, encounter);
  });
}

/** The clue of a silhouette. It has a control of its own, so that a second press does not take the other clue too. */
export function askName(visit: Visit, encounterId: string): Promise<SearchView | Refusal> {
  return onOpenEncounter(visit, encounterId, async (turn, encounter) => {
    if (encounter.expert) giveName(encounter);
    return viewEncounter(turn, encounter);
  });
}

export function takeClue(visit: Visit, encounterId: string): Promise<SearchView | Refusal> {
  return onOpenEncounter(visit, encounterId, async (turn, encounter) => {
    if (encounter.struck !== undefined) return viewEncounter(turn, encounter, { kind: 'clue-taken' });
    if (encounter.expert) giveName(encounter);
    encounter.struck = pickWrongPlace(turn.game.newDice(), encounter.wild);
    return viewEncounter(turn, encounter);
  });
}
