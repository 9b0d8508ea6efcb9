import { between, type Dice } from '../../../engine/dice.ts';
import { oneLine } from '../../../engine/player-text.ts';
import { PROFESSION } from './conditions.ts';
import { applyEffect } from './effects.ts';
import { type Expedition, isMustering, type Profession, type Sight } from './expedition.ts';
import { addMoney } from './inventory.ts';
import { START } from './map.ts';
import { newMap } from './map-maker.ts';
import { addMember, LARGEST_PARTY, type Party, sizeOf, USUAL_PARTY } from './party.ts';
import { newPerson, type Person } from './person.ts';
import { newPoll, withdrawVote } from './poll.ts';
import type { TrailRefusal } from './refusals.ts';
import { defaultNameAt, type Theme } from './theme.ts';
import { lookAround } from './travel.ts';
import { newVehicle } from './vehicle.ts';

const MOST_COMPANIONS = 4;
export const NAME_LENGTH = 32;

/** What each member past the usual five brings, so that a friend who joins is no burden. */
const RIDER_BRINGS = { food: 140, money: 60 };

export function newExpedition(id: string, dice: Dice, theme: Theme, leaderName: string): Expedition {
  const cast = between(dice, 0, 999);
  const vehicle = newVehicle(theme, USUAL_PARTY, cast);
  vehicle.party[0] = newPerson(leaderName);
  return {
    id,
    step: 0,
    dice,
    theme: theme.id,
    phase: 'muster',
    profession: 'banker',
    pace: 'steady',
    rations: 'filling',
    cast,
    travellerNames: [],
    vehicle,
    map: newMap(dice),
    route: [START],
    hunted: [],
    past: [],
    halt: null,
    news: [],
    poll: newPoll(),
    graveyard: null,
    graves: [],
    ending: null,
    draft: null,
  };
}

export const ridersOf = (party: Party): Person[] => party.filter(({ riderId }) => riderId);
export const companionsOf = (party: Party): Person[] => party.filter(({ pokemon }) => pokemon);
export const travellersOf = (party: Party): Person[] => party.slice(1).filter((one) => !one.riderId && !one.pokemon);

/** The default name of the first, second or later traveller. */
export function travellerDefault({ cast }: Sight, theme: Theme, place: number): number {
  return defaultNameAt(theme, cast + place + 1);
}

function newTraveller(sight: Sight, theme: Theme, place: number): Person {
  const name = sight.travellerNames[place];
  return name ? newPerson(name) : newPerson(null, { defaultName: travellerDefault(sight, theme, place) });
}

/** Seats the leader, the riders, the companions that fit, and travellers in any of the usual five places left. */
export function seatParty(expedition: Expedition, theme: Theme, team = companionsOf(expedition.vehicle.party)): void {
  const { vehicle } = expedition;
  const party = vehicle.party.slice(0, 1);
  const companions = theme.pokemon ? team.slice(0, MOST_COMPANIONS) : [];
  for (const member of [...ridersOf(vehicle.party), ...companions]) addMember(party, member);
  for (let place = 0; sizeOf(party) < USUAL_PARTY; place++) {
    addMember(party, newTraveller(expedition, theme, place));
  }
  expedition.theme = theme.id;
  vehicle.party = party;
}

export function addRider(
  expedition: Expedition,
  theme: Theme,
  riderId: string,
  name: string,
): TrailRefusal | undefined {
  const { party } = expedition.vehicle;
  if (!isMustering(expedition)) return { refused: 'already-left' };
  if (party.some((member) => member.riderId === riderId)) return { refused: 'already-riding' };
  if (sizeOf(party) >= LARGEST_PARTY) return { refused: 'party-full' };
  addMember(party, newPerson(name, { riderId }));
  seatParty(expedition, theme);
  return undefined;
}

/** Takes a rider's name and vote away, so that their seat looks like a stranger's. */
function disguiseRider(sight: Sight, theme: Theme, rider: Person): void {
  const member = sight.vehicle.party.indexOf(rider);
  withdrawVote(sight, member);
  rider.name = null;
  rider.defaultName = defaultNameAt(theme, sight.cast + USUAL_PARTY + member);
}

/** A copy for showing, in which some riders are disguised. They keep their seats. */
export function withRidersHidden(sight: Sight, theme: Theme, isHidden: (riderId: string) => boolean): Sight {
  const party = sight.vehicle.party.map((person) => ({ ...person }));
  const shown = { ...sight, vehicle: { ...sight.vehicle, party }, poll: { ...sight.poll } };
  for (const person of party) {
    if (person.riderId && isHidden(person.riderId)) disguiseRider(shown, theme, person);
  }
  return shown;
}

/** Once the party has left, positions must not shift, so a stranger takes over the seat. */
export function dropRider(expedition: Expedition, theme: Theme, riderId: string): TrailRefusal | undefined {
  const { party } = expedition.vehicle;
  const rider = party.find((member) => member.riderId === riderId);
  if (!rider) return { refused: 'not-riding' };
  disguiseRider(expedition, theme, rider);
  rider.riderId = null;
  if (isMustering(expedition)) seatParty(expedition, theme);
  return undefined;
}

/** As typed. A blank keeps the name that there is. */
export interface Names {
  vehicle: string;
  leader: string;
  /** Null gives a traveller their default name. */
  travellers: (string | null)[];
}

export function rename(expedition: Expedition, theme: Theme, typed: Names): TrailRefusal | undefined {
  if (!isMustering(expedition)) return { refused: 'names-are-fixed' };
  const { vehicle } = expedition;
  const { travellers } = typed;
  const vehicleName = oneLine(typed.vehicle);
  const leaderName = oneLine(typed.leader);
  const places = travellersOf(vehicle.party).length;
  if (travellers.length > places) return { refused: 'too-many-names', most: places };
  if ([vehicleName, leaderName, ...travellers].some((name) => name && name.length > NAME_LENGTH)) {
    return { refused: 'name-too-long', most: NAME_LENGTH };
  }
  if (vehicleName) vehicle.name = vehicleName;
  if (leaderName) vehicle.party[0] = newPerson(leaderName);
  expedition.travellerNames.splice(0, travellers.length, ...travellers);
  seatParty(expedition, theme);
  return undefined;
}

export function takeProfession(sight: Sight, profession: Profession): void {
  sight.profession = profession;
  sight.phase = 'outfit';
  addMoney(sight.vehicle.inventory, PROFESSION[profession].money);
}

export function depart(sight: Sight): void {
  const extra = sizeOf(sight.vehicle.party) - USUAL_PARTY;
  sight.phase = 'trail';
  lookAround(sight);
  if (extra === 0) return;
  const effect = applyEffect(sight, { food: RIDER_BRINGS.food * extra, money: RIDER_BRINGS.money * extra });
  sight.news.push({ kind: 'joined', effect });
}
