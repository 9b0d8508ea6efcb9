// The one thing that Home suggests. Each step is checked with the code that would make its move.
import type { Leader } from '../../engine/battle/league.ts';
import { dayOf } from '../../engine/calendar.ts';
import { isNewcomer } from '../../engine/catching/nudge.ts';
import { TEAM_SIZE } from '../../engine/pokemon.ts';
import { type Quest, questsOn, weeklyQuestOn } from '../../engine/quests/quests.ts';
import { heldBy, type Trainer } from '../../engine/trainer.ts';
import { leagueStandings } from '../battle/league.ts';
import { findWinnableGym, type GymToVisit } from '../battle/winnable-gym.ts';
import { hasSearchesLeft } from '../catching/search-cap.ts';
import { couldTrack } from '../catching/tracking.ts';
import { hasRoom } from '../collection/box.ts';
import type { Area } from '../game.ts';
import { type Growing, isAnyAbleToGrow } from '../growth/able-to-grow.ts';
import { countNewEvolutions } from '../growth/evolutions.ts';
import { questOffers } from '../quests/quests.ts';
import { wouldTransferCount } from '../transfer/log.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';

export interface RenewsDaily extends Area {
  /** Whether the trainer plays it, and has yet to today. Home then suggests it, once the quests are done. */
  isUnplayed?(trainer: Trainer, day: number): boolean;
}

/** Where a step is taken: on a command's first screen, on the card of a Pokémon that can grow, or at one gym. */
export type StepTarget = { command: string } | { grow: Growing } | GymToVisit;

export type NextStep =
  | { kind: 'claim' | 'first-catch' | 'make-room' | 'answer' | 'track' | 'search' | 'no-searches' }
  | { kind: 'unplayed'; mode: string }
  | { kind: 'evolve'; count: number }
  | { kind: 'first-gym' | 'league'; gym: GymToVisit }
  | { kind: 'quest'; quest: Quest; place: StepTarget };

type StepFinder = (turn: Turn) => Promise<NextStep | undefined>;

/** Until about this many species, plain searches bring new ones often enough. */
const TRACK_FROM_SPECIES = 30;

/** Where the deed can be done now, if anywhere. A mode's deed is done in the command of its name. */
async function placeFor(turn: Turn, { deed }: Quest): Promise<StepTarget | undefined> {
  switch (deed) {
    case 'catch':
    case 'streak':
    case 'strong-catch':
      return (await hasSearchesLeft(turn)) ? { command: 'search' } : undefined;
    case 'transfer':
      if (heldBy(turn.trainer) <= TEAM_SIZE) return undefined;
      return (await wouldTransferCount(turn)) ? { command: 'transfer' } : undefined;
    case 'power-up':
    case 'evolve':
      return (await isAnyAbleToGrow(turn, deed)) ? { grow: deed } : undefined;
    case 'gym':
    case 'gym-win':
      return findWinnableGym(turn);
    case 'battle-win':
      return { command: 'battle' };
    default:
      return { command: deed };
  }
}

async function firstDoable(turn: Turn, quests: readonly Quest[]): Promise<NextStep | undefined> {
  for (const quest of quests) {
    const place = quest.progress < quest.goal && (await placeFor(turn, quest));
    if (place) return { kind: 'quest', quest, place };
  }
  return undefined;
}

const makeRoom: StepFinder = async (turn) => (hasRoom(turn) ? undefined : { kind: 'make-room' });

const answer: StepFinder = async ({ trainer: { encounter } }) =>
  encounter && !encounter.outcome ? { kind: 'answer' } : undefined;

const evolve: StepFinder = async (turn) => {
  const count = await countNewEvolutions(turn);
  return count > 0 ? { kind: 'evolve', count } : undefined;
};

const search: StepFinder = async (turn) => {
  if (!(await hasSearchesLeft(turn))) return { kind: 'no-searches' };
  return { kind: turn.trainer.speciesCaught === 0 ? 'first-catch' : 'search' };
};

const track: StepFinder = async (turn) =>
  turn.trainer.speciesCaught >= TRACK_FROM_SPECIES && (await couldTrack(turn)) ? { kind: 'track' } : undefined;

async function badgeStep(turn: Turn, kind: 'first-gym' | 'league', leader?: Leader): Promise<NextStep | undefined> {
  const gym = leader && (await findWinnableGym(turn, leader));
  return gym && { kind, gym };
}

const firstGym: StepFinder = async (turn) => {
  if (turn.trainer.badges > 0 || heldBy(turn.trainer) < TEAM_SIZE) return undefined;
  return badgeStep(turn, 'first-gym', turn.game.content.leagues[0]?.leaders[0]);
};

const newLeague: StepFinder = async (turn) => {
  const [, ...later] = await leagueStandings(turn);
  const notBegun = later.find(({ open, badges }) => open && badges === 0);
  return badgeStep(turn, 'league', notBegun?.league.leaders[0]);
};

const dailyQuest: StepFinder = (turn) =>
  firstDoable(turn, questsOn(turn.trainer.quests, dayOf(turn.now), questOffers(turn)));

const weeklyQuest: StepFinder = (turn) => {
  const weekly = weeklyQuestOn(turn.trainer.quests, dayOf(turn.now));
  return firstDoable(turn, weekly ? [weekly] : []);
};

const unplayedMode: StepFinder = async ({ game, trainer, now }) => {
  const mode = game.areasOn.find((area: RenewsDaily) => area.isUnplayed?.(trainer, dayOf(now)));
  return mode && { kind: 'unplayed', mode: mode.name };
};

const NEWCOMER_STEPS = [makeRoom, answer, evolve, search];
const STEPS = [makeRoom, answer, evolve, track, firstGym, dailyQuest, unplayedMode, newLeague, weeklyQuest, search];

/** The first step that can be taken. Those after it are never worked out, since some forecast a battle. */
export async function suggestNextStep(turn: Turn): Promise<NextStep> {
  const { game, trainer } = turn;
  const isLearning = isNewcomer(trainer) || trainer.speciesCaught === 0;
  for (const find of isLearning ? NEWCOMER_STEPS : STEPS) {
    const step = await unlessUnreadable(game, find(turn));
    if (step) return step;
  }
  return { kind: 'search' };
}
