// Which leagues a trainer may enter, and how far they have come in each.

import {
  hasRegion,
  LEADERS_IN_A_LEAGUE,
  type Leader,
  type League,
  type LeagueProgress,
  newLeagueProgress,
} from '../../engine/battle/league.ts';
import type { OneTimePrize } from '../../engine/limits/prizes.ts';
import { type RegionGate, regionGates } from '../../engine/regions.ts';
import { leagueProgress } from '../../store/records/battle.ts';
import type { Setup } from '../game.ts';
import { countFeat } from '../goals/feats.ts';
import type { Turn } from '../turn.ts';

export interface LeagueStanding {
  league: League;
  /** How many of its leaders are beaten, the champion included. */
  badges: number;
  open: boolean;
}

export function leadersOf({ content }: Setup): Leader[] {
  return content.leagues.flatMap(({ leaders }) => leaders);
}

export function findLeader(setup: Setup, leaderId: string): Leader | undefined {
  return leadersOf(setup).find(({ id }) => id === leaderId);
}

function isFirstLeague({ content }: Setup, region: string): boolean {
  return region === content.leagues[0]?.region;
}

export function leagueProgressOf({ tx, trainer }: Turn): Promise<LeagueProgress> {
  return tx.edit(leagueProgress, trainer.id, newLeagueProgress);
}

export async function badgesIn(turn: Turn, region: string): Promise<number> {
  if (isFirstLeague(turn.game, region)) return turn.trainer.badges;
  const { badges } = await leagueProgressOf(turn);
  return badges[region] ?? 0;
}

/** The coins and candy of the first win against a leader. */
export function badgePrize({ region, place }: Leader): OneTimePrize {
  return { id: `badge:${region}:${place}` };
}

export async function badgePrizesEarned(turn: Turn): Promise<OneTimePrize[]> {
  const beaten: Leader[] = [];
  for (const { region, leaders } of turn.game.content.leagues)
    beaten.push(...leaders.slice(0, await badgesIn(turn, region)));
  return beaten.map(badgePrize);
}

export async function addBadge(turn: Turn, { region, place }: Leader): Promise<void> {
  if (isFirstLeague(turn.game, region)) {
    turn.trainer.badges = place + 1;
    return;
  }
  const { badges } = await leagueProgressOf(turn);
  badges[region] = place + 1;
  if (badges[region] === LEADERS_IN_A_LEAGUE) await countFeat(turn, 'leagues');
}

/** A league opens with its region. The first is always open. */
export function openLeagues({ game, trainer }: Turn): League[] {
  const gates = regionGates(game.content, trainer.speciesCaught);
  const openRegions = gates.filter(({ open }) => open).map(({ region }) => region.name);
  return game.content.leagues.filter(({ region }) => isFirstLeague(game, region) || openRegions.includes(region));
}

/** Every league in play, in order. With an owner's species file that is only the first. */
export async function leagueStandings(turn: Turn): Promise<LeagueStanding[]> {
  const open = openLeagues(turn);
  const { leagues, catalog } = turn.game.content;
  const inPlay = leagues.filter(({ region }) => isFirstLeague(turn.game, region) || hasRegion(catalog, region));
  const standings: LeagueStanding[] = [];
  for (const league of inPlay) {
    standings.push({ league, open: open.includes(league), badges: await badgesIn(turn, league.region) });
  }
  return standings;
}

export function isChampionOf({ badges }: LeagueStanding): boolean {
  return badges >= LEADERS_IN_A_LEAGUE;
}

export interface NextLeague extends RegionGate {
  speciesCaught: number;
}

/** The first league that the trainer has yet to win, and what opens it. */
export async function nextLeague(turn: Turn): Promise<NextLeague | undefined> {
  const { speciesCaught } = turn.trainer;
  const standings = await leagueStandings(turn);
  const next = standings.find((standing) => !isChampionOf(standing));
  const gate = regionGates(turn.game.content, speciesCaught).find(({ region }) => region.name === next?.league.region);
  return gate && { ...gate, speciesCaught };
}

/** Those who have been beaten, and then the next if there is one. */
export function openLeaders({ league, badges, open }: LeagueStanding): Leader[] {
  return open ? league.leaders.slice(0, badges + 1) : [];
}

/** The leader to show first: the next in the league that was last fought in, or else in the first that is unfinished. */
export function nextLeader(standings: readonly LeagueStanding[], lastRegion: string | undefined): Leader | undefined {
  const open = standings.filter((standing) => standing.open);
  const unfinished = open.filter((standing) => !isChampionOf(standing));
  const candidates = unfinished.length > 0 ? unfinished : open;
  const standing = candidates.find(({ league }) => league.region === lastRegion) ?? candidates[0];
  return standing && openLeaders(standing).at(-1);
}
