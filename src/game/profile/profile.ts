import { dayOf } from '../../engine/calendar.ts';
import type { Season } from '../../engine/catching/seasons.ts';
import type { AchievementId } from '../../engine/goals/achievements.ts';
import type { HostEvent } from '../../engine/powers/host-deeds.ts';
import { isDue, type Quest, questsOn, weeklyQuestOn } from '../../engine/quests/quests.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { type RegionGate, regionGates } from '../../engine/regions.ts';
import { type Species, speciesOf } from '../../engine/species.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { type LeagueStanding, leagueStandings } from '../battle/league.ts';
import { eventFor, seasonFor } from '../catching/odds.ts';
import { countWithinReach } from '../catching/pokedex.ts';
import { coinsOf } from '../coins/coins.ts';
import { glanceAtTeam } from '../collection/team.ts';
import type { Area, Visit } from '../game.ts';
import { play } from '../play.ts';
import { questOffers } from '../quests/quests.ts';
import { wouldTransferCount } from '../transfer/log.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';
import { readTitle } from './achievements.ts';
import { introduceArea } from './introductions.ts';
import { type NextStep, suggestNextStep } from './next-step.ts';
import { countQuestsPaidBefore, isAnyDue, payRewards, type Rewards, readRewards } from './rewards.ts';

/** The Pokémon whose candy the quests pay: the team's lead or, with an empty box, the latest catch. */
export interface Buddy {
  species: Species;
  shiny: boolean;
}

/** What came of pressing Claim. `promised` is the coins that the button named, or 0. */
export type Claim = { kind: 'paid'; rewards: Rewards; promised: number } | { kind: 'lapsed' | 'nothing-due' };

export interface ProfileView {
  trainer: Trainer;
  day: number;
  gates: RegionGate[];
  /** How many species the Pokédex counts for this trainer, caught or not. */
  dexTotal: number;
  season: Season | undefined;
  event: HostEvent | undefined;
  leagues: LeagueStanding[];
  coins: number;
  title: AchievementId | null;
  quests: Quest[];
  weekly: Quest | undefined;
  /** How many of the unclaimed ones will pay nothing. */
  questsPaidBefore: number;
  buddy: Buddy | null;
  /** What Claim would pay. */
  due: Rewards;
  next: NextStep;
  /** Set when today's quest asks for transfers, and an Undo's debt keeps them from counting. */
  transfersAreWithheld: boolean;
  /** The name of the area that is new to the trainer today. */
  introduced: string | undefined;
  /** The names of the modes in which something waits for the trainer. */
  waitingIn: string[];
  claim?: Claim;
}

export interface WaitsForTrainer extends Area {
  /** Whether the mode has something for the trainer to collect or hear. It is asked even while it is off. */
  isWaiting?(turn: Turn): Promise<boolean>;
}

async function modesWaiting(turn: Turn): Promise<string[]> {
  const areas: readonly WaitsForTrainer[] = turn.game.areas;
  const names: string[] = [];
  for (const area of areas) {
    if (await area.isWaiting?.(turn)) names.push(area.name);
  }
  return names;
}

async function findBuddy(turn: Turn): Promise<Buddy | null> {
  const { game, trainer } = turn;
  const [lead] = await glanceAtTeam(turn);
  if (lead) return { species: speciesOf(game.catalog, lead), shiny: lead.shiny ?? false };
  if (trainer.lastCaught) return { species: speciesOf(game.catalog, trainer.lastCaught), shiny: false };
  return null;
}

async function areTransfersWithheld(turn: Turn, quests: readonly Quest[]): Promise<boolean> {
  if (!quests.some(({ deed, progress, goal }) => deed === 'transfer' && progress < goal)) return false;
  return (await unlessUnreadable(turn.game, wouldTransferCount(turn))) === false;
}

async function viewProfile(turn: Turn): Promise<ProfileView> {
  const { game, trainer } = turn;
  const day = dayOf(turn.now);
  const buddy = await findBuddy(turn);
  const due = await readRewards(turn, buddy?.species);
  const quests = questsOn(trainer.quests, day, questOffers(turn));
  const gates = regionGates(game.content, trainer.speciesCaught);
  return {
    trainer,
    day,
    gates,
    dexTotal: await countWithinReach(turn, gates),
    season: seasonFor(turn),
    event: eventFor(turn),
    leagues: await leagueStandings(turn),
    coins: await coinsOf(turn),
    title: await readTitle(turn),
    quests,
    weekly: weeklyQuestOn(trainer.quests, day),
    questsPaidBefore: await countQuestsPaidBefore(turn),
    buddy,
    due,
    next: isAnyDue(due) ? { kind: 'claim' } : await suggestNextStep(turn),
    transfersAreWithheld: await areTransfersWithheld(turn, quests),
    introduced: introduceArea(turn),
    waitingIn: await modesWaiting(turn),
  };
}

export function openProfile(visit: Visit): Promise<ProfileView> {
  return play(visit, viewProfile);
}

/** Pays for finished quests and achievements. `shownDay` and `promised` are from the pressed button, if it says. */
export function claimRewards(visit: Visit, shownDay: number | null, promised = 0): Promise<ProfileView | Refusal> {
  return play(visit, async (turn): Promise<ProfileView | Refusal> => {
    const before = await viewProfile(turn);
    if (isAnyDue(before.due)) {
      await payRewards(turn, before.due);
      return { ...(await viewProfile(turn)), claim: { kind: 'paid', rewards: before.due, promised } };
    }
    if (before.quests.some(isDue)) return { refused: 'nobody-to-reward' };
    const lapsed = shownDay !== null && shownDay !== before.day;
    return { ...before, claim: { kind: lapsed ? 'lapsed' : 'nothing-due' } };
  });
}
