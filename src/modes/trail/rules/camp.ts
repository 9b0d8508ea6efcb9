import { LAND } from './conditions.ts';
import { applyEffect, passDays } from './effects.ts';
import type { Sight } from './expedition.ts';
import type { Luck } from './luck.ts';
import { locationAt, terrainAt } from './map.ts';
import { countAlive, living, USUAL_PARTY } from './party.ts';
import { helper } from './perks.ts';
import { FULL_HEALTH, isAlive, type Person } from './person.ts';

const REST_DAYS = 4;
const HUNT_DAYS = 2;
const MEDICINE_HEALS = 4;
const REST_HEALS = 3;
const DEPOT_BONUS = 2;
const FORAGER_FACTOR = 1.25;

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
  let heals = REST_HEALS;
  if (atDepot(sight)) heals += DEPOT_BONUS;
  if (helper(sight.vehicle.party, 'nurse')) heals++;
  return heals;
}

/** A rest without food heals nobody. */
export function rest(sight: Sight): void {
  const { vehicle, news } = sight;
  const heals = restHeals(sight);
  vehicle.state = 'resting';
  const firstDay = vehicle.days;
  const fed = passDays(sight, REST_DAYS);
  if (!fed) return;
  for (const member of vehicle.party) member.ill = false;
  const effect = applyEffect(sight, { everyone: heals });
  news.push({ kind: 'rested', effect: { days: vehicle.days - firstDay, ...effect } });
  for (const companion of revivable(sight)) {
    companion.health = heals;
    news.push({ kind: 'revived', member: vehicle.party.indexOf(companion) });
  }
}

/** The pounds that a hunt here brings on average. More hands bring more, and each hunt halves what is left. */
export function expectedHunt({ map, vehicle, hunted }: Sight): number {
  const scarcity = 2 ** hunted.filter((cell) => cell === vehicle.cell).length;
  const hands = (countAlive(vehicle.party) + 1) / (USUAL_PARTY + 1);
  const skill = helper(vehicle.party, 'forage') ? FORAGER_FACTOR : 1;
  return Math.round((LAND[terrainAt(map, vehicle.cell)].game * hands * skill) / scarcity / 5) * 5;
}

export function hunt(sight: Sight, luck: Luck): void {
  const food = Math.round(expectedHunt(sight) * luck.huntFactor());
  sight.vehicle.state = 'resting';
  sight.hunted.push(sight.vehicle.cell);
  const effect = applyEffect(sight, { food, hunting: -1, days: HUNT_DAYS });
  sight.news.unshift({ kind: 'hunted', effect });
}

/** Who medicine would go to: the ill first, and then the weakest. */
export function patientOf({ vehicle }: Sight): Person | undefined {
  return living(vehicle.party)
    .filter(isUnwell)
    .sort((a, b) => Number(b.ill) - Number(a.ill) || a.health - b.health)[0];
}

export function treat(sight: Sight): void {
  const patient = patientOf(sight);
  if (!patient) return;
  patient.ill = false;
  const effect = applyEffect(sight, { medicine: -1, health: MEDICINE_HEALS }, { member: patient });
  sight.news.push({ kind: 'treated', member: sight.vehicle.party.indexOf(patient), effect });
}
