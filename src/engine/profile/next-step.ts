// The one thing that Home suggests.
import { isNewcomer } from '../catching/nudge.ts';
import { BOX_LIMIT, TEAM_SIZE } from '../collection/pokemon.ts';
import { heldBy, type Trainer } from '../trainer.ts';
import type { Quest } from './quests.ts';

/** Until then, most searches bring something new by themselves. */
const SPECIES_BEFORE_TRACKING = 30;

export type NextStep =
  | { kind: 'claim' | 'first-catch' | 'make-room' | 'answer' | 'first-gym' | 'puzzle' | 'track' | 'search' }
  | { kind: 'evolve'; count: number }
  | { kind: 'quest'; quest: Quest };

export interface Situation {
  trainer: Trainer;
  day: number;
  canClaim: boolean;
  /** How many new species one press of evolutions would add. */
  newEvolutions: number;
  /** Whether a species of the open regions is missing, and nothing is being tracked. */
  couldTrack: boolean;
  quests: Quest[];
  weekly: Quest | undefined;
}

/** Whether the quest is unfinished, and the trainer holds the Pokémon that it needs. */
function canAttempt({ deed, progress, goal }: Quest, trainer: Trainer): boolean {
  if (progress >= goal) return false;
  if (deed === 'transfer') return heldBy(trainer) > TEAM_SIZE;
  if (['power-up', 'evolve', 'gym', 'gym-win'].includes(deed)) return heldBy(trainer) > 0;
  return true;
}

/** The first of these that applies. A newcomer is pointed to no other mode. */
export function nextStep(situation: Situation): NextStep {
  const { trainer, day, canClaim, newEvolutions, couldTrack, quests, weekly } = situation;
  const held = heldBy(trainer);
  if (canClaim) return { kind: 'claim' };
  if (held >= BOX_LIMIT) return { kind: 'make-room' };
  if (trainer.encounter && !trainer.encounter.outcome) return { kind: 'answer' };
  if (trainer.speciesCaught === 0) return { kind: 'first-catch' };
  if (newEvolutions > 0) return { kind: 'evolve', count: newEvolutions };
  if (isNewcomer(trainer)) return { kind: 'search' };
  if (trainer.badges === 0 && held >= TEAM_SIZE) return { kind: 'first-gym' };
  if (couldTrack && trainer.speciesCaught >= SPECIES_BEFORE_TRACKING) return { kind: 'track' };
  const quest = quests.find((one) => canAttempt(one, trainer));
  if (quest) return { kind: 'quest', quest };
  if (trainer.daily.day !== day) return { kind: 'puzzle' };
  if (weekly && canAttempt(weekly, trainer)) return { kind: 'quest', quest: weekly };
  return { kind: 'search' };
}
