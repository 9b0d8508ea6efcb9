// Fights as `/account export` gives them. There a fighter's `name` is its nickname if it has one, and news has names.
import { type Battle, otherSide } from '../../engine/battle/battle.ts';
import type { Fighter, FighterName } from '../../engine/battle/fighter.ts';
import type { FightEvent } from '../../engine/battle/hit.ts';
import { type List, listOf, toArray } from '../../engine/linked-list.ts';

function exportedFighter(fighter: Fighter): object {
  return { ...fighter, name: fighter.nickname ?? fighter.name, species: fighter.name };
}

export function exportedTeam(team: List<Fighter>): object {
  return listOf(toArray(team).map(exportedFighter));
}

function nameAt(slot: number, team: readonly FighterName[]): string | undefined {
  const fighter = team.find((one) => one.slot === slot);
  return fighter?.nickname ?? fighter?.name;
}

export function exportedEvent(event: FightEvent, own: readonly FighterName[], other: readonly FighterName[]): object {
  const named = { ...event, name: nameAt(event.slot, own) };
  return event.kind === 'hit' ? { ...named, target: nameAt(event.targetSlot, other) } : named;
}

export function exportedBattle(battle: Battle): object {
  const { teams, opening, news } = battle;
  return {
    ...battle,
    teams: { player: exportedTeam(teams.player), cpu: exportedTeam(teams.cpu) },
    opening: { player: opening.player.map(exportedFighter), cpu: opening.cpu.map(exportedFighter) },
    news: news.map((event) => exportedEvent(event, opening[event.side], opening[otherSide(event.side)])),
  };
}
