import type { Party } from './party.ts';
import { isAlive, type Person } from './person.ts';

export const PERKS = ['swim', 'warm', 'cool', 'scout', 'forage', 'climb', 'warn', 'nurse', 'mend'] as const;
export type Perk = (typeof PERKS)[number];

const TYPES: Record<Perk, string[]> = {
  swim: ['Water'],
  warm: ['Fire'],
  cool: ['Ice'],
  scout: ['Flying', 'Dragon'],
  forage: ['Grass', 'Bug'],
  climb: ['Rock', 'Ground', 'Fighting'],
  warn: ['Psychic', 'Ghost', 'Dark'],
  nurse: ['Normal', 'Fairy', 'Poison'],
  mend: ['Electric', 'Steel'],
};

export function hasPerk({ pokemon }: Person, perk: Perk): boolean {
  return pokemon?.types.some((type) => TYPES[perk].includes(type)) ?? false;
}

export const perksOf = (member: Person): Perk[] => PERKS.filter((perk) => hasPerk(member, perk));

/** The first companion who can help in this way, and has not fainted. */
export function helper(party: Party, perk: Perk): Person | undefined {
  return party.find((member) => isAlive(member) && hasPerk(member, perk));
}
