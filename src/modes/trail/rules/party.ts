import { type Dice, pick } from '../../../engine/dice.ts';
import { changeHealth, isAlive, type Person } from './person.ts';
import type { TrailRefusal } from './refusals.ts';

export const USUAL_PARTY = 5;
export const LARGEST_PARTY = 10;
export const STARVATION = 3;

/** The leader is first. */
export type Party = Person[];

export function addLeader(party: Party, leader: Person): TrailRefusal | undefined {
  if (party.length > 0) return { refused: 'has-a-leader' };
  party.push(leader);
  return undefined;
}

export function addMember(party: Party, member: Person): TrailRefusal | undefined {
  if (party.length === 0) return { refused: 'needs-a-leader' };
  if (party.length >= LARGEST_PARTY) return { refused: 'party-full' };
  party.push(member);
  return undefined;
}

export const sizeOf = (party: Party): number => party.length;
export const living = (party: Party): Person[] => party.filter(isAlive);
export const countAlive = (party: Party): number => living(party).length;
export const anybodyAlive = (party: Party): boolean => party.some(isAlive);

export function memberAt(party: Party, position: number): Person | TrailRefusal {
  return party[position] ?? { refused: 'no-such-member' };
}

/** One of the living, if there are any. */
export function randomMember(dice: Dice, party: Party): Person | undefined {
  return anybodyAlive(party) ? pick(dice, living(party)) : undefined;
}

export function starve(party: Party): void {
  for (const member of party) changeHealth(member, -STARVATION);
}
