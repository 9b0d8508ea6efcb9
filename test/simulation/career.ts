// One trainer's whole career, played through the real use cases. docs/progress.md describes the policy.
import { gyms } from '../../src/content/bundled.ts';
import { isOver } from '../../src/engine/battle/battle.ts';
import { gymFighter } from '../../src/engine/battle/gym-rules.ts';
import { DAY } from '../../src/engine/calendar.ts';
import { regionGates } from '../../src/engine/catching/regions.ts';
import { filtered, NO_FILTER, sorted } from '../../src/engine/collection/filter.ts';
import { between, chance, pick, seededDice } from '../../src/engine/dice.ts';
import { toArray } from '../../src/engine/linked-list.ts';
import { challengeGym, pressGym, rulesOfGyms } from '../../src/game/battle/gym.ts';
import { guess } from '../../src/game/catching/answer.ts';
import { search } from '../../src/game/catching/search.ts';
import { readBox } from '../../src/game/collection/box.ts';
import { growthOf, useCard } from '../../src/game/collection/card.ts';
import { readDex } from '../../src/game/collection/dex.ts';
import { play } from '../../src/game/play.ts';
import { claimRewards } from '../../src/game/profile/profile.ts';
import { bulkTransfer } from '../../src/game/transfer/bulk-transfer.ts';
import { memoryGame, objectStore } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

const SEARCHES_A_DAY = 50;

/** Gives the place of the button to press. */
export const knowing = (dice, { choices, number }) =>
  chance(dice, 0.7)
    ? choices.indexOf(number)
    : choices.indexOf(
        pick(
          dice,
          choices.filter((one) => one !== number),
        ),
      );
export const blind = (dice) => between(dice, 0, 2);

/** The share of the foe's health that a fighter takes before it faints. */
const worth = (own, foe) =>
  (rulesOfGyms.hit(own, foe).damage * (own.health / rulesOfGyms.hit(foe, own).damage)) / foe.fullHealth;
const best = (items, score, count) =>
  items
    .map((item) => [score(item), item])
    .sort((a, b) => b[0] - a[0])
    .slice(0, count)
    .map(([, item]) => item);

async function fightGym(visit, index) {
  let { battle } = await challengeGym(visit, index);
  while (!isOver(battle)) {
    const [foe] = toArray(battle.teams.cpu);
    const [{ slot }] = best(toArray(battle.teams.player), (own) => worth(own, foe), 1);
    const move = battle.phase === 'replacing' ? { kind: 'swap', slot } : { kind: 'attack' };
    ({ battle } = await pressGym(visit, { activity: battle.id, step: battle.step, move }));
  }
  return battle.phase === 'won';
}

/** Says whether anything evolved. */
async function evolveAll(visit) {
  const { box, dex } = await play(visit, async (turn) => ({ box: await readBox(turn), dex: await readDex(turn) }));
  const ready = sorted(filtered(box, { ...NO_FILTER, marks: ['can-evolve'] }, visit.game.catalog, dex), 'cp');
  for (const pokemon of ready.filter((one) => ready.find(({ number }) => number === one.number) === one)) {
    const { evolutions } = visit.game.catalog.byNumber.get(pokemon.number);
    const into =
      evolutions.find((number) => !dex.some((entry) => entry.number === number && entry.caught)) ?? evolutions[0];
    await useCard(visit, pokemon.id, { kind: 'evolve', growth: growthOf(pokemon), into });
  }
  return ready.length > 0;
}

/** Picks the five that suit the leader, and spends candy on those that cannot evolve. */
async function prepare(visit, gym) {
  const { byNumber } = visit.game.catalog;
  const foes = gym.team.map(({ species, cp }) => gymFighter(species, 0, { cp }));
  const team = await play(visit, async (turn) => {
    const against = (one) =>
      foes.reduce((sum, foe) => sum + Math.min(3, worth(gymFighter(byNumber.get(one.number), 0, one), foe)), 0);
    const chosen = best(sorted(await readBox(turn), 'cp', 60), against, 5);
    turn.trainer.team = chosen.map(({ id }) => id);
    return chosen;
  });
  for (let pokemon of team.filter(({ number }) => byNumber.get(number).evolutions.length === 0)) {
    while (pokemon) ({ pokemon } = await useCard(visit, pokemon.id, { kind: 'power-up', growth: growthOf(pokemon) }));
  }
  return team.length > 0;
}

/** The searches made by each milestone; Infinity for one not reached within `limit`. */
export async function playCareer(seed, answer, limit, goals) {
  const game = { ...memoryGame(seed), store: objectStore() };
  const visit = visitBy(game, { id: '1', name: 'Sim' });
  const dice = seededDice(seed + 1_000_000);
  const reached = Object.fromEntries(goals.map((goal) => [goal, Number.POSITIVE_INFINITY]));
  for (let searches = 1; searches <= limit && Object.values(reached).includes(Number.POSITIVE_INFINITY); searches++) {
    const reach = (goal) => {
      if (reached[goal] > searches) reached[goal] = searches;
    };
    const { id, wild } = await search(visit, null);
    await guess(visit, id, answer(dice, wild));
    if (searches % (searches <= 200 ? 2 : searches <= 1000 ? 10 : SEARCHES_A_DAY) !== 0) continue;

    const duplicates = { ...NO_FILTER, marks: ['duplicates'] };
    const { ticket } = await bulkTransfer(visit, duplicates);
    if (ticket) await bulkTransfer(visit, duplicates, ticket);
    const { trainer } = await claimRewards(visit, null);
    if (await evolveAll(visit)) reach('first evolution');
    if (regionGates(game.catalog, trainer.speciesCaught)[1].open) reach('second region');
    for (
      let index = trainer.badges;
      gyms[index] && (await prepare(visit, gyms[index])) && (await fightGym(visit, index));
      index++
    ) {
      reach(index === gyms.length - 1 ? 'champion' : 'first badge');
      reach(`badge ${index + 1}`);
    }
    if (searches % SEARCHES_A_DAY === 0) game.pass(DAY);
  }
  return reached;
}

export async function medianCareer(players, answer, limit, goals) {
  const careers = [];
  for (let seed = 1; seed <= players; seed++) careers.push(await playCareer(seed, answer, limit, goals));
  const median = (goal) => careers.map((career) => career[goal]).sort((a, b) => a - b)[players >> 1];
  return Object.fromEntries(goals.map((goal) => [goal, median(goal)]));
}
