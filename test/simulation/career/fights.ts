// The simulated player's battles, puzzles and gyms.
import { isOver } from '../../../src/engine/battle/battle.ts';
import { strengthAgainst } from '../../../src/engine/battle/fight-on.ts';
import { gymFighter, gymRules, leaderTeam } from '../../../src/engine/battle/gym-rules.ts';
import { admitted } from '../../../src/engine/battle/league.ts';
import { bestAction } from '../../../src/engine/battle/solver.ts';
import { dayOf } from '../../../src/engine/calendar.ts';
import { growthOf, nextPowerUp } from '../../../src/engine/collection/growth.ts';
import { between, chance } from '../../../src/engine/dice.ts';
import { strongestFirst, TEAM_SIZE } from '../../../src/engine/pokemon.ts';
import { isRefused } from '../../../src/engine/refusal.ts';
import { pressClassic } from '../../../src/game/battle/classic-battle.ts';
import { openBattle, pressDraft, tooFewToBattle } from '../../../src/game/battle/draft.ts';
import { challengeGym, pressGym, visitGym } from '../../../src/game/battle/gym.ts';
import { isChampionOf, leagueStandings } from '../../../src/game/battle/league.ts';
import { readBox } from '../../../src/game/collection/box.ts';
import { readEntry } from '../../../src/game/collection/dex.ts';
import { useCard } from '../../../src/game/growth/card.ts';
import { play } from '../../../src/game/play.ts';
import { think } from '../../../src/game/slices.ts';
import { openDaily, pressDaily } from '../../../src/modes/daily/moves/daily.ts';
import { todaysPuzzle } from '../../../src/modes/daily/moves/puzzle.ts';
import { puzzles } from '../../../src/modes/daily/records.ts';
import { classicBattles } from '../../../src/store/records/battle.ts';
import { memoryGame } from '../../support/memory-game.ts';
import { visitBy } from '../../support/world.ts';
import { buyCandyIfAffordable } from './shopping.ts';

/** The solver is slow, so all careers take turns at the same few deals and puzzles, and remember its moves. */
const DEALS = 7;
const solvedByContent = new Map();

function once({ game: { content } }, key, solve) {
  const solved = solvedByContent.get(content) ?? new Map();
  solvedByContent.set(content, solved);
  if (!solved.has(key)) solved.set(key, solve());
  return solved.get(key);
}

const pressOn = (battle, action) => ({ activity: battle.id, step: battle.step, action });

/** Plays the solver's moves in the player's share of battles, and in the others only presses on. */
async function fightClassic({ visit, dice, player }, name, opening, press) {
  const playsWell = chance(dice, player.solves);
  let battle = opening;
  while (!isOver(battle)) {
    const hint = playsWell && (await once(visit, `${name}, step ${battle.step}`, () => think(bestAction(battle))));
    ({ battle } = await press(visit, pressOn(battle, hint ? hint.action : { kind: 'fight-on' })));
  }
}

async function dealRandomTeam(seed, content) {
  const visit = visitBy(memoryGame(seed, new Map(), content), { id: '1', name: 'Dealer' });
  const { draft } = await openBattle(visit, null, null);
  return pressDraft(visit, { activity: draft.id, step: draft.step }, { kind: 'fill' });
}

export async function playBattle(career) {
  const { content } = career.visit.game;
  if (tooFewToBattle(content.catalog)) return;
  const which = between(career.dice, 1, DEALS);
  const name = `battle ${which}`;
  const dealt = structuredClone(await once(career.visit, name, () => dealRandomTeam(which, content)));
  await play(career.visit, async ({ tx, trainer }) => tx.set(classicBattles, trainer.id, dealt));
  await fightClassic(career, name, dealt.battle, pressClassic);
}

export async function playPuzzle(career) {
  const { game } = career.visit;
  const day = dayOf(game.now());
  const name = `puzzle ${day % DEALS}`;
  const puzzle = await once(career.visit, name, () => todaysPuzzle(memoryGame(day % DEALS, new Map(), game.content)));
  if (isRefused(puzzle)) return;
  await game.store.transact(async (tx) => tx.set(puzzles, 'today', { ...puzzle, day }));
  const { battle } = await openDaily(career.visit);
  await fightClassic(career, name, battle, pressDaily);
}

/** Fights with the player's own team or the gym's best, if the forecast is a win. Says whether it did. */
async function beat(visit, leader, choice) {
  const { forecast } = await visitGym(visit, leader.id, choice);
  if (!forecast?.won) return false;
  let { battle } = await challengeGym(visit, leader.id, choice);
  while (!isOver(battle)) ({ battle } = await pressGym(visit, pressOn(battle, { kind: 'fight-on' })));
  return true;
}

/** The five that suit a leader best, among the sixty strongest whom the league admits. */
function suitedTo(leader, box, { catalog, types }) {
  const rulesOfGyms = gymRules(types.chart);
  const foes = leaderTeam(leader);
  const candidates = admitted(catalog, leader.region, box).sort(strongestFirst).slice(0, 60);
  const scored = candidates.map((pokemon) => {
    const fighter = gymFighter(catalog.byNumber.get(pokemon.number), 0, pokemon);
    const score = foes.reduce((sum, foe) => sum + Math.min(3, strengthAgainst(rulesOfGyms, fighter, foe)), 0);
    return { pokemon, score };
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, TEAM_SIZE)
    .map(({ pokemon }) => pokemon);
}

/** Powers up once, with bought candy if `mayBuy`. Says whether it did. */
async function powerUp(visit, pokemon, mayBuy) {
  const species = visit.game.catalog.byNumber.get(pokemon.number);
  const next = nextPowerUp(pokemon, species);
  if (!next || species.evolutions.length > 0) return false;
  const { candies } = await play(visit, (turn) => readEntry(turn, pokemon.number));
  const short = next.cost - candies;
  if (short > 0 && !(mayBuy && (await buyCandyIfAffordable(visit, species, short)))) return false;
  return !isRefused(await useCard(visit, pokemon.id, { kind: 'power-up', growth: growthOf(pokemon) }));
}

/** Makes the five that suit the leader the team, and powers each up once. Says whether any grew. */
async function train(visit, leader, mayBuy) {
  const team = await play(visit, async (turn) => {
    const suited = suitedTo(leader, await readBox(turn), turn.game.content);
    turn.trainer.team = suited.map(({ id }) => id);
    return suited;
  });
  let grew = false;
  for (const pokemon of team) {
    if (await powerUp(visit, pokemon, mayBuy)) grew = true;
  }
  return grew;
}

/** Goes on in one open league for as long as the team can win, or be trained to. The leagues take turns by `round`. */
export async function climbLeague({ visit }, round, mayBuy) {
  const standings = await play(visit, leagueStandings);
  const unfinished = standings.filter((standing) => standing.open && !isChampionOf(standing));
  if (unfinished.length === 0) return;
  // The first league comes before all the others.
  const { league, badges } = unfinished[0] === standings[0] ? standings[0] : unfinished[round % unfinished.length];
  for (const leader of league.leaders.slice(badges)) {
    while (!(await beat(visit, leader, 'best'))) {
      if (!(await train(visit, leader, mayBuy))) return;
    }
  }
}

/** Fights one of the first league's beaten leaders again: the hardest of every third whom the team can beat. */
export async function playRematch({ visit }) {
  const [{ league, badges }] = await play(visit, leagueStandings);
  for (let place = badges - 1; place >= 0; place -= 3) {
    if (await beat(visit, league.leaders[place], 'own')) return;
  }
}
