import { chance, type Dice, roll } from '../../../engine/dice.ts';
import { living, type Party, randomMember } from './party.ts';
import type { Person } from './person.ts';

/** All that chance decides within a move. A real move asks the dice, and a forecast asks the best and worst luck. */
export interface Luck {
  goesWrong(risk: number): boolean;
  /** The health that one member loses to a strain, which is an average. */
  lossTo(strain: number): number;
  /** How a hunt compares with an average one. */
  huntFactor(): number;
  /** Whom an accident would hurt. */
  victim(party: Party): Person | undefined;
}

const POOREST_HUNT = 0.4;
const RICHEST_HUNT = 1.6;

export function luckOf(dice: Dice): Luck {
  return {
    goesWrong: (risk) => chance(dice, risk),
    lossTo: (strain) => (chance(dice, strain % 1) ? Math.ceil(strain) : Math.floor(strain)),
    huntFactor: () => POOREST_HUNT + (RICHEST_HUNT - POOREST_HUNT) * roll(dice),
    victim: (party) => randomMember(dice, party),
  };
}

const weakestFirst = (party: Party): Person[] => living(party).sort((a, b) => a.health - b.health);

export const BEST_LUCK: Luck = {
  goesWrong: () => false,
  lossTo: Math.floor,
  huntFactor: () => RICHEST_HUNT,
  victim: (party) => weakestFirst(party).at(-1),
};

export const WORST_LUCK: Luck = {
  goesWrong: () => true,
  lossTo: Math.ceil,
  huntFactor: () => POOREST_HUNT,
  victim: (party) => weakestFirst(party).at(0),
};
