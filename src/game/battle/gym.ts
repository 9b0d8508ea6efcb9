import { isOver, startBattle } from '../../engine/battle/battle.ts';
import { gymRules } from '../../engine/battle/gym-rules.ts';
import type { Leader } from '../../engine/battle/league.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { speciesOf } from '../../engine/species.ts';
import { leaderIdOf } from '../../store/migrations/battle.ts';
import { type GymBattle, gymBattles } from '../../store/records/battle.ts';
import { earnCoins } from '../coins/coins.ts';
import { addCandy } from '../collection/dex.ts';
import type { Visit } from '../game.ts';
import { takePrizes } from '../limits/prizes.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';
import { type BattleNote, type BattlePress, pressBattle } from './battle-move.ts';
import { type GymLobby, lobbyOf, prizeFor, type TeamChoice } from './gym-lobby.ts';
import { enterHall, type HallView, hallEntryFor } from './hall-of-fame.ts';
import { addBadge, badgePrize, badgesIn, findLeader, leagueStandings, nextLeader } from './league.ts';

export interface GymFight extends GymBattle {
  leader: Leader;
  note?: BattleNote;
  questDone?: boolean;
  /** Set when this battle put the trainer in the Hall of Fame. */
  fame?: HallView;
  /** After a loss: whether the lobby would forecast a win for the best team against this leader. */
  bestTeamWins?: boolean;
}

export type GymView = GymLobby | GymFight;
type Result = GymView | Refusal;

/** It is only for advice, so a record that cannot be read must not keep the battle from ending. */
async function wouldBestTeamWin(turn: Turn, leader: Leader): Promise<boolean> {
  const lobby = await unlessUnreadable(turn.game, lobbyOf(turn, leader, 'best'));
  return lobby !== undefined && !isRefused(lobby) && lobby.forecast?.won === true;
}

async function viewOfFight(turn: Turn, fight: GymBattle, note?: BattleNote): Promise<GymFight | Refusal> {
  const leader = findLeader(turn.game, fight.leaderId);
  if (!leader) return { refused: 'nothing-open' };
  if (fight.battle.phase === 'lost') {
    return { ...fight, leader, note, bestTeamWins: await wouldBestTeamWin(turn, leader) };
  }
  if (!leader.isChampion || fight.battle.phase !== 'won') return { ...fight, leader, note };
  return { ...fight, leader, note, fame: await hallEntryFor(turn, fight.battle.id) };
}

/** The gym asked for, or else the next one. A battle under way comes before either. */
async function enterGym(turn: Turn, asked: string | undefined, choice: TeamChoice): Promise<Result> {
  const wanted = asked && leaderIdOf(asked);
  const fight = await turn.tx.get(gymBattles, turn.trainer.id);
  // A battle against a leader who has left the leagues cannot go on, and must not bar the other gyms.
  const lastLeader = fight && findLeader(turn.game, fight.leaderId);
  if (lastLeader && !isOver(fight.battle)) {
    if (wanted !== undefined && wanted !== fight.leaderId) return { refused: 'other-gym-battle' };
    return viewOfFight(turn, fight, 'under-way');
  }
  const leader =
    wanted === undefined ? nextLeader(await leagueStandings(turn), lastLeader?.region) : findLeader(turn.game, wanted);
  return leader ? lobbyOf(turn, leader, choice) : { refused: 'gym-locked' };
}

export function visitGym(visit: Visit, leaderId?: string, choice: TeamChoice = 'own'): Promise<Result> {
  return play(visit, (turn) => enterGym(turn, leaderId, choice));
}

/** With nobody to field, it gives the lobby, which says so. */
export function challengeGym(visit: Visit, leaderId: string, choice: TeamChoice = 'own'): Promise<Result> {
  return play(visit, async (turn) => {
    const lobby = await enterGym(turn, leaderId, choice);
    if (isRefused(lobby) || 'battle' in lobby) return lobby;
    if (lobby.team.length === 0) return lobby;
    const battle = startBattle(turn.game.newId(), lobby.team, lobby.opponents);
    const fight = { battle, leaderId: lobby.leader.id, earnedBadge: false, payment: null };
    turn.tx.set(gymBattles, turn.trainer.id, fight);
    return viewOfFight(turn, fight);
  });
}

async function payWin(turn: Turn, fight: GymBattle, leader: Leader, isRematch: boolean): Promise<void> {
  const { source, coins } = prizeFor(turn, leader, isRematch);
  fight.payment = await earnCoins(turn, source, coins);
}

async function awardBadge(turn: Turn, fight: GymBattle, leader: Leader): Promise<void> {
  await addBadge(turn, leader);
  fight.earnedBadge = true;
  const unpaid = await takePrizes(turn, [badgePrize(leader)]);
  if (unpaid.length === 0) {
    fight.paidBefore = true;
    return;
  }
  await payWin(turn, fight, leader, false);
  for (const member of fight.battle.opening.player) {
    await addCandy(turn, speciesOf(turn.game.catalog, member), leader.candy);
  }
}

async function rewardWin(turn: Turn, fight: GymBattle, leader: Leader): Promise<void> {
  const isRematch = leader.place < (await badgesIn(turn, leader.region));
  if (isRematch) await payWin(turn, fight, leader, true);
  else await awardBadge(turn, fight, leader);
  if (leader.isChampion) await enterHall(turn, leader.region, fight.battle);
}

export function pressGym(visit: Visit, press: BattlePress): Promise<GymFight | Refusal> {
  return play(visit, async (turn): Promise<GymFight | Refusal> => {
    const fight = await turn.tx.edit(gymBattles, turn.trainer.id);
    const leader = fight && findLeader(turn.game, fight.leaderId);
    if (!fight || !leader) return { refused: 'earlier-battle', mode: 'gym' };
    const outcome = pressBattle(turn, fight.battle, press, gymRules(turn.game.content.types.chart), 'gym');
    if (isRefused(outcome)) return outcome;
    if (outcome.ended && fight.battle.phase === 'won') await rewardWin(turn, fight, leader);
    const view = await viewOfFight(turn, fight, outcome.note);
    return isRefused(view) ? view : { ...view, questDone: outcome.questDone };
  });
}
