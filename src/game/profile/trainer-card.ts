import { DAY, dayOf } from '../../engine/calendar.ts';
import { isRegionMastered } from '../../engine/catching/expert.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import { caughtNumbers } from '../../engine/collection/pokedex.ts';
import type { AchievementId } from '../../engine/goals/achievements.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { isComplete, regionGates } from '../../engine/regions.ts';
import { type LeagueStanding, leagueStandings } from '../battle/league.ts';
import { noteShiniesHeld } from '../catching/hunt.ts';
import { readBoxSummary } from '../collection/box-summary.ts';
import { readDex } from '../collection/dex.ts';
import { type Held, held } from '../collection/listing.ts';
import { glanceAtTeam } from '../collection/team.ts';
import type { Visit } from '../game.ts';
import { useAllowance, usedToday } from '../limits/allowances.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { readTitle } from './achievements.ts';

const POSTS_PER_DAY = 5;

export interface RegionStanding {
  open: boolean;
  diploma: 'plain' | 'gilded' | null;
}

export interface TrainerCardView {
  trainerName: string;
  title: AchievementId | null;
  team: Held[];
  counts: Record<'species' | 'catches' | 'shinies' | 'mastered' | 'streak', number>;
  leagues: LeagueStanding[];
  regions: RegionStanding[];
  /** How many cards the trainer has posted today. Post carries it, and so posts once. */
  posted: number;
  /** Whether anybody else could see a post here. */
  hasAudience: boolean;
}

function regionStandings(turn: Turn, dex: readonly DexEntry[]): RegionStanding[] {
  const caught = caughtNumbers(dex);
  return regionGates(turn.game.content, turn.trainer.speciesCaught).map(({ open, region }) => {
    if (!isComplete(region, caught)) return { open, diploma: null };
    return { open, diploma: isRegionMastered(region, dex) ? 'gilded' : 'plain' };
  });
}

async function viewCard(turn: Turn, { inCompany, forcedPrivate }: Visit): Promise<TrainerCardView> {
  const { name, speciesCaught, catches, speciesMastered = 0, bestStreak } = turn.trainer;
  if ((await readBoxSummary(turn)).shinies > 0) await noteShiniesHeld(turn);
  const dex = await readDex(turn);
  const shinies = dex.filter(({ shiny }) => shiny).length;
  return {
    trainerName: name,
    title: await readTitle(turn),
    team: (await glanceAtTeam(turn)).map((pokemon) => held(turn, pokemon)),
    counts: { species: speciesCaught, catches, shinies, mastered: speciesMastered, streak: bestStreak },
    leagues: await leagueStandings(turn),
    regions: regionStandings(turn, dex),
    posted: await usedToday(turn, 'cards'),
    hasAudience: inCompany && !forcedPrivate,
  };
}

export function openTrainerCard(visit: Visit): Promise<TrainerCardView> {
  return play(visit, (turn) => viewCard(turn, visit));
}

/** Gives the card as it now is, for the whole channel to see. `postedThen` is from the pressed button. */
export async function postTrainerCard(visit: Visit, postedThen: number): Promise<TrainerCardView | Refusal> {
  if (visit.forcedPrivate) return { refused: 'forced-private' };
  return play(visit, async (turn): Promise<TrainerCardView | Refusal> => {
    const view = await viewCard(turn, visit);
    if (view.posted >= POSTS_PER_DAY)
      return { refused: 'cards-used-up', most: POSTS_PER_DAY, until: (dayOf(turn.now) + 1) * DAY };
    if (view.posted > postedThen) return { refused: 'card-posted' };
    await useAllowance(turn, 'cards');
    return view;
  });
}
