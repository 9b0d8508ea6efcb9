import { gyms, typeChart } from '../../content/bundled.ts';
import { isOver, startBattle } from '../../engine/battle/battle.ts';
import type { Fighter } from '../../engine/battle/fighter.ts';
import { type Gym, gymFighter, gymRules } from '../../engine/battle/gym-rules.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type GymBattle, gymBattles } from '../../store/records/battle.ts';
import { addCandy } from '../collection/dex.ts';
import { fieldTeam } from '../collection/team.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { type BattlePress, pressBattle } from './battle-move.ts';

export const rulesOfGyms = gymRules(typeChart);

export interface GymLobby {
  battle?: undefined;
  gyms: Gym[];
  badges: number;
  index: number;
  leader: Gym;
  opponents: Fighter[];
  team: Fighter[];
}

export type GymView = GymLobby | (GymBattle & { leader: Gym });
type Result = GymView | Refusal;

function fightOf(fight: GymBattle): Result {
  const leader = gyms[fight.gym];
  return leader ? { ...fight, leader } : { refused: 'nothing-open' };
}

/** The gym asked for or else the next one; but a battle under way comes before either. */
async function arrive(turn: Turn, wanted?: number): Promise<Result> {
  const { badges, id } = turn.trainer;
  const fight = await turn.tx.get(gymBattles, id);
  if (fight && !isOver(fight.battle)) return fightOf(fight);
  const index = wanted ?? Math.min(badges, gyms.length - 1);
  const leader = gyms[index];
  if (!leader || index > badges) return { refused: 'gym-locked' };
  const team = await fieldTeam(turn);
  if (team.length === 0) return { refused: 'no-team' };
  return {
    gyms,
    badges,
    index,
    leader,
    team,
    opponents: leader.team.map(({ species, cp }, slot) => gymFighter(species, slot, { cp })),
  };
}

export function visitGym(visit: Visit, index?: number): Promise<Result> {
  return play(visit, (turn) => arrive(turn, index));
}

export function challengeGym(visit: Visit, index: number): Promise<Result> {
  return play(visit, async (turn) => {
    const lobby = await arrive(turn, index);
    if (!('opponents' in lobby)) return lobby;
    const fight = {
      gym: index,
      earnedBadge: false,
      battle: startBattle(turn.game.newId(), lobby.team, lobby.opponents),
    };
    turn.tx.set(gymBattles, turn.trainer.id, fight);
    return fightOf(fight);
  });
}

export function pressGym(visit: Visit, press: BattlePress): Promise<Result> {
  return play(visit, async (turn): Promise<Result> => {
    const { trainer } = turn;
    const fight = await turn.tx.edit(gymBattles, trainer.id);
    if (!fight) return { refused: 'nothing-open' };
    const result = pressBattle(turn, fight.battle, press, rulesOfGyms, 'gym');
    if (isRefused(result)) return result;
    if (result.ended && fight.battle.phase === 'won' && fight.gym === trainer.badges) {
      trainer.badges++;
      fight.earnedBadge = true;
      for (const fighter of fight.battle.opening.player) await addCandy(turn, fighter, gyms[fight.gym]?.candy ?? 0);
    }
    return fightOf(fight);
  });
}
