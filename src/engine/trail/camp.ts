import { roll } from '../dice.ts';
import { LAND } from './conditions.ts';
import { applyEffect, passDays } from './effects.ts';
import type { Expedition, Sight } from './expedition.ts';
import { locationAt, terrainAt } from './map.ts';
import { countAlive, living, USUAL_PARTY } from './party.ts';
import { helper } from './perks.ts';
import { changeHealth, FULL_HEALTH, isAlive, type Person } from './person.ts';

export const REST_DAYS = 4;
export const HUNT_DAYS = 2;
export const MEDICINE_HEALS = 4;
const REST_HEALS = 3;
const BEDS_HEAL = 2;
const FORAGER = 1.25;

const isUnwell = (member: Person): boolean => member.ill || member.health < FULL_HEALTH;
const atDepot = ({ map, vehicle }: Sight): boolean => locationAt(map, vehicle.cell).depot !== undefined;

/** Fainted companions get up again after a rest at a depot. */
function revivable(sight: Sight): Person[] {
  return atDepot(sight) ? sight.vehicle.party.filter((member) => member.pokemon && !isAlive(member)) : [];
}

export function needsRest(sight: Sight): boolean {
  return living(sight.vehicle.party).some(isUnwell) || revivable(sight).length > 0;
}

export function restHeals(sight: Sight): number {
  return REST_HEALS + (atDepot(sight) ? BEDS_HEAL : 0) + (helper(sight.vehicle.party, 'nurse') ? 1 : 0);
}

/** A rest without food heals nobody. */
export function rest(expedition: Expedition): void {
  const { vehicle, news } = expedition;
  const everyone = restHeals(expedition);
  vehicle.state = 'resting';
  if (!passDays(expedition, REST_DAYS)) return;
  for (const member of vehicle.party) member.ill = false;
  news.push({ kind: 'rested', effect: { days: REST_DAYS, ...applyEffect(expedition, { everyone }) } });
  for (const companion of revivable(expedition)) {
    companion.health = everyone;
    news.push({ kind: 'revived', member: vehicle.party.indexOf(companion) });
  }
}

/** The pounds that a hunt here brings on average. More hands bring more, and each hunt halves what is left. */
export function expectedHunt({ map, vehicle, hunted }: Sight): number {
  const scarcity = 2 ** hunted.filter((cell) => cell === vehicle.cell).length;
  const hands = (countAlive(vehicle.party) + 1) / (USUAL_PARTY + 1);
  const skill = helper(vehicle.party, 'forage') ? FORAGER : 1;
  return Math.round((LAND[terrainAt(map, vehicle.cell)].game * hands * skill) / scarcity / 5) * 5;
}

export function hunt(expedition: Expedition): void {
  const { dice, vehicle } = expedition;
  const food = Math.round(expectedHunt(expedition) * (0.4 + 1.2 * roll(dice)));
  vehicle.state = 'resting';
  expedition.hunted.push(vehicle.cell);
  const effect = applyEffect(expedition, { food, hunting: -1, days: HUNT_DAYS });
  expedition.news.unshift({ kind: 'hunted', effect });
}

/** Who medicine would go to: the ill first, and then the weakest. */
export function patientOf({ vehicle }: Sight): Person | undefined {
  return living(vehicle.party)
    .filter(isUnwell)
    .sort((a, b) => Number(b.ill) - Number(a.ill) || a.health - b.health)[0];
}

export function treat(expedition: Expedition): void {
  const { vehicle, news } = expedition;
  const patient = patientOf(expedition);
  if (!patient) return;
  vehicle.inventory.medicine--;
  patient.ill = false;
  changeHealth(patient, MEDICINE_HEALS);
  news.push({ kind: 'treated', member: vehicle.party.indexOf(patient) });
}
