// Version 1 of the battle records named fighters in its news, and saved a nickname in place of the species' name.
import { type Battle, otherSide, type Side } from '../../engine/battle/battle.ts';
import type { Fighter, FighterName } from '../../engine/battle/fighter.ts';
import type { FightEvent } from '../../engine/battle/hit.ts';
import { type List, listOf, toArray } from '../../engine/linked-list.ts';

export type NamedEvent =
  | { kind: 'hit'; name: string; target: string; damage: number; effect: number }
  | { kind: 'faint' | 'enter'; name: string };

export type OldBattle = Omit<Battle, 'news'> & { news: (NamedEvent & { side: Side })[] };

/** An owned Pokémon's name may have been its nickname, so it becomes one, and is shown as it was. */
function keepShownName(fighter: Fighter): Fighter {
  const isClassic = fighter.cp === null;
  return isClassic ? fighter : { ...fighter, nickname: fighter.name };
}

export function keepShownNames(team: List<Fighter>): List<Fighter> {
  return listOf(toArray(team).map(keepShownName));
}

function slotNamed(name: string, team: readonly FighterName[]): number {
  const fighter = team.find((one) => one.name === name);
  if (!fighter) throw new Error('its news names a fighter that is in neither team');
  return fighter.slot;
}

/** The teams must still have their old names. */
export function eventBySlot(event: NamedEvent, own: readonly FighterName[], other: readonly FighterName[]): FightEvent {
  const slot = slotNamed(event.name, own);
  if (event.kind !== 'hit') return { kind: event.kind, slot };
  return { kind: 'hit', slot, targetSlot: slotNamed(event.target, other), damage: event.damage, effect: event.effect };
}

export function battleBySlot(battle: OldBattle): Battle {
  const { teams, opening, news } = battle;
  return {
    ...battle,
    teams: { ...teams, player: keepShownNames(teams.player) },
    opening: { ...opening, player: opening.player.map(keepShownName) },
    news: news.map((event) => ({
      ...eventBySlot(event, opening[event.side], opening[otherSide(event.side)]),
      side: event.side,
    })),
  };
}

export function upgradeDraft(older: unknown): unknown {
  return { ...(older as object), deal: 'fair', refusedText: null };
}

export function upgradeBattle(older: unknown): unknown {
  const record = older as { battle: OldBattle };
  return {
    ...record,
    battle: battleBySlot(record.battle),
    draftId: null,
    deal: 'random',
    unwinnable: false,
    hinted: false,
    payment: null,
  };
}

export function upgradeGym(older: unknown): unknown {
  const record = older as { battle: OldBattle };
  return { ...record, battle: battleBySlot(record.battle), payment: null };
}

/** The order in which saves and controls once numbered the leaders. It never changes, whatever the leagues become. */
const NUMBERED_LEADERS = `
  brock misty surge erika koga sabrina blaine giovanni blue
  falkner bugsy whitney morty chuck jasmine pryce clair lance
  roxanne brawly wattson flannery norman winona tate wallace steven
  roark gardenia maylene wake fantina byron candice volkner cynthia
  cilan lenora burgh elesa clay skyla brycen drayden alder
  viola grant korrina ramos clemont valerie olympia wulfric diantha
  ilima hala lana kiawe mallow olivia acerola mina kukui
  milo nessa kabu allister opal melony piers raihan leon`
  .trim()
  .split(/\s+/);

/** The id of the leader that a save or a posted control names, by id or by that number. */
export function leaderIdOf(idOrNumber: string): string {
  return (/^\d+$/.test(idOrNumber) && NUMBERED_LEADERS[Number(idOrNumber)]) || idOrNumber;
}

export function nameGymLeader(older: unknown): unknown {
  const { gym, ...record } = older as { gym: number };
  return { ...record, leaderId: leaderIdOf(gym.toString()) };
}
