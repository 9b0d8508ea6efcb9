import { gyms } from '../../content/bundled.ts';
import type { Gym } from '../../engine/battle/gym-rules.ts';
import { dayOf } from '../../engine/calendar.ts';
import { type RegionGate, regionGates } from '../../engine/catching/regions.ts';
import { claimQuests, type Quest, questsOn } from '../../engine/profile/quests.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { type Species, speciesOf } from '../../engine/species.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { addCandy } from '../collection/dex.ts';
import { readTeam } from '../collection/team.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';

/** The Pokémon whose candy the quests pay: the team's lead or, with an empty box, the latest catch. */
export interface Buddy {
  species: Species;
  shiny: boolean;
}

/** What came of pressing Claim. */
export type Claim = { kind: 'paid'; candies: number; species: Species } | { kind: 'lapsed' | 'nothing-due' };

export interface ProfileView {
  trainer: Trainer;
  day: number;
  gates: RegionGate[];
  gyms: Gym[];
  quests: Quest[];
  buddy: Buddy | null;
  /** Only a server has a leaderboard. */
  inServer: boolean;
  claim?: Claim;
}

async function findBuddy(turn: Turn): Promise<Buddy | null> {
  const { game, trainer } = turn;
  const [lead] = await readTeam(turn);
  if (lead) return { species: speciesOf(game.catalog, lead), shiny: lead.shiny ?? false };
  if (trainer.lastCaught) return { species: speciesOf(game.catalog, trainer.lastCaught), shiny: false };
  return null;
}

async function viewProfile(visit: Visit, turn: Turn): Promise<ProfileView> {
  const { game, trainer } = turn;
  const day = dayOf(turn.now);
  return {
    trainer,
    day,
    gates: regionGates(game.catalog, trainer.speciesCaught),
    gyms,
    quests: questsOn(trainer.quests, day),
    buddy: await findBuddy(turn),
    inServer: visit.serverId !== null,
  };
}

export function openProfile(visit: Visit): Promise<ProfileView> {
  return play(visit, (turn) => viewProfile(visit, turn));
}

/** Pays for today's finished quests. `shownDay` is the day whose quests the pressed button was for, if it says. */
export function claimRewards(visit: Visit, shownDay: number | null): Promise<ProfileView | Refusal> {
  return play(visit, async (turn): Promise<ProfileView | Refusal> => {
    const candies = claimQuests(turn.trainer.quests, dayOf(turn.now));
    const view = await viewProfile(visit, turn);
    if (candies === 0) {
      const lapsed = shownDay !== null && shownDay !== view.day;
      return { ...view, claim: { kind: lapsed ? 'lapsed' : 'nothing-due' } };
    }
    if (!view.buddy) return { refused: 'nobody-to-reward' };
    const { species } = view.buddy;
    await addCandy(turn, species, candies);
    return { ...view, claim: { kind: 'paid', candies, species } };
  });
}
