// The one thing that Home suggests.
import type { Leader } from '../battle/league.ts';
import { isNewcomer } from '../catching/nudge.ts';
import { BOX_LIMIT, TEAM_SIZE } from '../pokemon.ts';
import type { Quest } from '../quests/quests.ts';
import { heldBy, type Trainer } from '../trainer.ts';

export type NextStep =
  | {
      kind: 'claim' | 'first-catch' | 'make-room' | 'answer' | 'track' | 'first-gym' | 'search';
    }
  | { kind: 'unplayed'; mode: string }
  | { kind: 'evolve'; count: number }
  | { kind: 'league'; leader: Leader }
  | { kind: 'quest'; quest: Quest };

export interface Situation {
  trainer: Trainer;
  /** A mode that has something new today. */
  unplayed: string | undefined;
  canClaim: boolean;
  /** How many new species one press of evolutions would add. */
  newEvolutions: number;
  /** Whether an open region has a species still to catch, and nothing is being tracked. */
  couldTrack: boolean;
  /** The first leader of a league that is open and not begun. */
  newLeague: Leader | undefined;
  quests: Quest[];
  weekly: Quest | undefined;
}

/** Until about this many species, plain searches bring new ones often enough. */
const TRACK_FROM_SPECIES = 30;

/** Whether the quest is unfinished, and the trainer holds the Pokémon that it needs. */
function canAttempt({ deed, progress, goal }: Quest, trainer: Trainer): boolean {
  if (progress >= goal) return false;
  if (deed === 'transfer') return heldBy(trainer) > TEAM_SIZE;
  if (['power-up', 'evolve', 'gym', 'gym-win'].includes(deed)) return heldBy(trainer) > 0;
  return true;
}

/** The first of these that applies. A newcomer is pointed to no other mode. */
export function nextStep(situation: Situation): NextStep {
  const { trainer, unplayed, canClaim, newEvolutions, couldTrack, newLeague, quests, weekly } = situation;
  const held = heldBy(trainer);
  if (canClaim) return { kind: 'claim' };
  if (held >= BOX_LIMIT) return { kind: 'make-room' };
  if (trainer.encounter && !trainer.encounter.outcome) return { kind: 'answer' };
  if (trainer.speciesCaught === 0) return { kind: 'first-catch' };
  if (newEvolutions > 0) return { kind: 'evolve', count: newEvolutions };
  if (isNewcomer(trainer)) return { kind: 'search' };
  if (couldTrack && trainer.speciesCaught >= TRACK_FROM_SPECIES) return { kind: 'track' };
  if (trainer.badges === 0 && held >= TEAM_SIZE) return { kind: 'first-gym' };
  const quest = quests.find((one) => canAttempt(one, trainer));
  if (quest) return { kind: 'quest', quest };
  if (unplayed) return { kind: 'unplayed', mode: unplayed };
  if (newLeague) return { kind: 'league', leader: newLeague };
  if (weekly && canAttempt(weekly, trainer)) return { kind: 'quest', quest: weekly };
  return { kind: 'search' };
}
