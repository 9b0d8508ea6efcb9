// What a trainer sees of a gym before the battle: who would fight, how it would end and what it would pay.

import { bestTeamAgainst } from '../../engine/battle/best-team.ts';
import { type Forecast, forecastBattle } from '../../engine/battle/fight-on.ts';
import type { Fighter } from '../../engine/battle/fighter.ts';
import { gymFighter, gymRules, leaderTeam } from '../../engine/battle/gym-rules.ts';
import { admitted, type HallEntry, hasRegion, type Leader, leagueTeam } from '../../engine/battle/league.ts';
import { badgeCoins, rematchCoins } from '../../engine/battle/prizes.ts';
import type { CoinSource } from '../../engine/coins/wallet.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { speciesOf } from '../../engine/species.ts';
import { forecastCoins } from '../coins/coins.ts';
import { readBox } from '../collection/box.ts';
import { teamOf } from '../collection/team.ts';
import { unpaidAmong } from '../limits/prizes.ts';
import type { Turn } from '../turn.ts';
import { badgePrize, type LeagueStanding, leagueProgressOf, leagueStandings, openLeaders } from './league.ts';

/** The trainer's own team, or the best against this leader. The best is for one battle, and leaves /team as it is. */
export type TeamChoice = 'own' | 'best';

interface Lineup {
  /** Empty when the trainer has nobody whom the league admits. */
  team: Fighter[];
  /** How many of the usual team the league does not admit. */
  barred: number;
}

export interface GymLobby extends Lineup {
  standings: LeagueStanding[];
  leader: Leader;
  isRematch: boolean;
  /** Whether this badge's prize was paid before, so that winning it again pays nothing. */
  paidBefore: boolean;
  /** False with an owner's species file, when the league admits everybody. */
  isRegional: boolean;
  opponents: Fighter[];
  choice: TeamChoice;
  forecast: Forecast | undefined;
  /** What a win would pay now. */
  coins: number;
  hall: HallEntry[];
}

export function prizeFor({ game }: Turn, leader: Leader, isRematch: boolean): { source: CoinSource; coins: number } {
  if (isRematch) return { source: 'gym', coins: rematchCoins(game.content.rules, leader) };
  return { source: 'badge', coins: badgeCoins(game.content.rules, leader) };
}

function lineupAgainst(turn: Turn, leader: Leader, choice: TeamChoice, held: readonly Pokemon[]): Lineup {
  const { catalog } = turn.game;
  const usual = teamOf(turn.trainer, held);
  const box = admitted(catalog, leader.region, held);
  const team = leagueTeam(usual, box).map((pokemon, slot) => gymFighter(speciesOf(catalog, pokemon), slot, pokemon));
  const barred = usual.length - admitted(catalog, leader.region, usual).length;
  if (choice === 'own' || team.length === 0) return { team, barred };
  const rules = gymRules(turn.game.content.types.chart);
  return { team: bestTeamAgainst(leaderTeam(leader), { box, team }, catalog, rules), barred };
}

/** The team is picked from `held`, or else from the whole box. */
export async function lobbyOf(
  turn: Turn,
  leader: Leader,
  choice: TeamChoice,
  held?: readonly Pokemon[],
): Promise<GymLobby | Refusal> {
  const standings = await leagueStandings(turn);
  const standing = standings.find(({ league }) => league.region === leader.region);
  if (!standing?.open) return { refused: 'league-closed', region: leader.region };
  if (!openLeaders(standing).includes(leader)) return { refused: 'gym-locked' };
  const { team, barred } = lineupAgainst(turn, leader, choice, held ?? (await readBox(turn)));
  if (team.length === 0 && barred === 0) return { refused: 'no-team' };

  const opponents = leaderTeam(leader);
  const isRematch = leader.place < standing.badges;
  const { source, coins } = prizeFor(turn, leader, isRematch);
  const { paid } = await forecastCoins(turn, source, coins);
  const paidBefore = !isRematch && (await unpaidAmong(turn, [badgePrize(leader)])).length === 0;
  const { hall } = await leagueProgressOf(turn);
  return {
    standings,
    leader,
    isRematch,
    paidBefore,
    isRegional: hasRegion(turn.game.catalog, leader.region),
    opponents,
    team,
    barred,
    choice,
    forecast: team.length > 0 ? forecastBattle(team, opponents, gymRules(turn.game.content.types.chart)) : undefined,
    coins: paidBefore ? 0 : paid,
    hall,
  };
}
