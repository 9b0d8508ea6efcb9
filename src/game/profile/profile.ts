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

export interface ProfileView {
  trainer: Trainer;
  day: number;
  gates: RegionGate[];
  gyms: Gym[];
  quests: Quest[];
  /** The team's lead, whose candy the quests pay. */
  buddy: { species: Species; shiny: boolean } | null;
  claimed: number;
}

export function openProfile(visit: Visit, claim = false): Promise<ProfileView | Refusal> {
  return play(visit, async (turn): Promise<ProfileView | Refusal> => {
    const { game, trainer } = turn;
    const day = dayOf(turn.now);
    const [lead] = await readTeam(turn);
    const paidIn = lead ?? trainer.lastCaught;
    const claimed = claim ? claimQuests(trainer.quests, day) : 0;
    if (claimed > 0) {
      if (!paidIn) return { refused: 'nobody-to-reward' };
      await addCandy(turn, paidIn, claimed);
    }
    const buddy = paidIn && { species: speciesOf(game.catalog, paidIn), shiny: lead?.shiny ?? false };
    return {
      trainer,
      day,
      gates: regionGates(game.catalog, trainer.speciesCaught),
      gyms,
      quests: questsOn(trainer.quests, day),
      buddy,
      claimed,
    };
  });
}
