import type { Fighter } from '../../engine/battle/fighter.ts';
import { HEALTH_STEPS, type TeamStatus } from '../../pictures/team-status.ts';
import type { Language } from '../../words/language.ts';
import { type Figure, faceoff } from '../pictures.ts';
import type { Screen } from '../screen.ts';
import { fighterName } from './fighters.ts';

/** One side of a fight. Nobody is in front while a replacement is due, or once the side has lost. */
export interface Corner {
  front: Fighter | undefined;
  bench: Fighter[];
}

export function cornerOf(team: Fighter[], hasFront = true): Corner {
  if (!hasFront) return { front: undefined, bench: team };
  return { front: team[0], bench: team.slice(1) };
}

function healthSteps({ health, fullHealth }: Fighter): number {
  return Math.ceil((HEALTH_STEPS * health) / fullHealth);
}

function statusOf({ front, bench }: Corner): TeamStatus {
  return {
    front: front ? healthSteps(front) : null,
    bench: bench.map((one) => ({ look: { sprite: one.sprite, shiny: one.shiny }, health: healthSteps(one) })),
  };
}

/** The two who are fighting, with their health and their benches. */
export function fightPicture(language: Language, left: Corner, right: Corner, decided = false): Screen['picture'] {
  const figureOf = ({ front }: Corner): Figure | undefined => front && { ...front, name: fighterName(language, front) };
  return faceoff(language, figureOf(left), figureOf(right), decided, [statusOf(left), statusOf(right)]);
}
