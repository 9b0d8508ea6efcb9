import { typeChart } from '../../content/bundled.ts';
import { isOver, startBattle } from '../../engine/battle/battle.ts';
import { bestTeamAgainst } from '../../engine/battle/best-team.ts';
import { type Forecast, forecastBattle } from '../../engine/battle/fight-on.ts';
import type { Fighter } from '../../engine/battle/fighter.ts';
import { gymRules, leaderTeam } from '../../engine/battle/gym-rules.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { speciesOf } from '../../engine/species.ts';
import { type GymBattle, gymBattles } from '../../store/records/battle.ts';
import { readBox } from '../collection/box.ts';
import { addCandy } from '../collection/dex.ts';
import { fieldTeam } from '../collection/team.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { type BattleNote, type BattlePress, pressBattle } from './battle-move.ts';
import { type Leader, leaderAt, openLeaders } from './league.ts';

export const rulesOfGyms = gymRules(typeChart);

/** The trainer's own team, or the best against this leader. The best is for one battle, and leaves /team as it is. */
export type TeamChoice = 'own' | 'best';

export interface GymLobby {
  open: Leader[];
  badges: number;
  leader: Leader;
  opponents: Fighter[];
  team: Fighter[];
  choice: TeamChoice;
  forecast: Forecast;
}

export interface GymFight extends GymBattle {
  leader: Leader;
  note?: BattleNote;
}

export type GymView = GymLobby | GymFight;
type Result = GymView | Refusal;

function viewOfFight(fight: GymBattle, note?: BattleNote): GymFight | Refusal {
  const leader = leaderAt(fight.gym);
  if (!leader) return { refused: 'nothing-open' };
  return { ...fight, leader, note };
}

async function chosenTeam(turn: Turn, choice: TeamChoice, opponents: Fighter[]): Promise<Fighter[]> {
  const team = await fieldTeam(turn);
  if (choice === 'own') return team;
  return bestTeamAgainst(opponents, { box: await readBox(turn), team }, turn.game.catalog, rulesOfGyms);
}

/** The gym asked for, or else the next one. A battle under way comes before either. */
async function enterGym(turn: Turn, wanted: number | undefined, choice: TeamChoice): Promise<Result> {
  const { badges, id } = turn.trainer;
  const fight = await turn.tx.get(gymBattles, id);
  if (fight && !isOver(fight.battle)) {
    if (wanted !== undefined && wanted !== fight.gym) return { refused: 'other-gym-battle' };
    return viewOfFight(fight, 'under-way');
  }
  const open = openLeaders(badges);
  const leader = wanted === undefined ? open.at(-1) : open.find(({ index }) => index === wanted);
  if (!leader) return { refused: 'gym-locked' };
  const opponents = leaderTeam(leader);
  const team = await chosenTeam(turn, choice, opponents);
  if (team.length === 0) return { refused: 'no-team' };
  const forecast = forecastBattle(team, opponents, rulesOfGyms);
  return { open, badges, leader, opponents, team, choice, forecast };
}

export function visitGym(visit: Visit, index?: number, choice: TeamChoice = 'own'): Promise<Result> {
  return play(visit, (turn) => enterGym(turn, index, choice));
}

export function challengeGym(visit: Visit, index: number, choice: TeamChoice = 'own'): Promise<Result> {
  return play(visit, async (turn) => {
    const lobby = await enterGym(turn, index, choice);
    if (isRefused(lobby) || 'battle' in lobby) return lobby;
    const battle = startBattle(turn.game.newId(), lobby.team, lobby.opponents);
    const fight = { battle, gym: index, earnedBadge: false };
    turn.tx.set(gymBattles, turn.trainer.id, fight);
    return viewOfFight(fight);
  });
}

async function awardBadge(turn: Turn, fight: GymBattle): Promise<void> {
  turn.trainer.badges++;
  fight.earnedBadge = true;
  const candy = leaderAt(fight.gym)?.candy ?? 0;
  for (const member of fight.battle.opening.player) await addCandy(turn, speciesOf(turn.game.catalog, member), candy);
}

export function pressGym(visit: Visit, press: BattlePress): Promise<GymFight | Refusal> {
  return play(visit, async (turn): Promise<GymFight | Refusal> => {
    const fight = await turn.tx.edit(gymBattles, turn.trainer.id);
    if (!fight) return { refused: 'earlier-battle', mode: 'gym' };
    const outcome = pressBattle(turn, fight.battle, press, rulesOfGyms, 'gym');
    if (isRefused(outcome)) return outcome;
    const justWon = outcome.ended && fight.battle.phase === 'won';
    if (justWon && fight.gym === turn.trainer.badges) await awardBadge(turn, fight);
    return viewOfFight(fight, outcome.note);
  });
}
