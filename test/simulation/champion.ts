// A player who wants nothing but Kanto's championship, and puts every search and coin towards it.
import { isOver } from '../../src/engine/battle/battle.ts';
import { DAY } from '../../src/engine/calendar.ts';
import { growthOf, nextPowerUp } from '../../src/engine/collection/growth.ts';
import { chance, seededDice } from '../../src/engine/dice.ts';
import { isRefused } from '../../src/engine/refusal.ts';
import { challengeGym, pressGym, visitGym } from '../../src/game/battle/gym.ts';
import { guess } from '../../src/game/catching/answer.ts';
import { search } from '../../src/game/catching/search.ts';
import { startTracking } from '../../src/game/catching/tracking.ts';
import { earnCoins } from '../../src/game/coins/coins.ts';
import { readBox } from '../../src/game/collection/box.ts';
import { useCard } from '../../src/game/growth/card.ts';
import { play } from '../../src/game/play.ts';
import { claimRewards } from '../../src/game/profile/profile.ts';
import { buyCandy, openCandy } from '../../src/game/shop/candy.ts';
import { sellSpareCandy } from '../../src/game/shop/professor.ts';
import { memoryGame, objectStore } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

const SEARCHES_A_DAY = 50;
const ACCURACY = 0.7;
const LEADERS = 9;
/** Stands for the daily puzzle and a few battles, which are not played here. */
const OTHER_COINS_A_DAY = 120;

/** What the player tracks, in turn and then from the start again. */
export const PLANS = {
  'Mewtwo only': [150],
  'Mewtwo and rares': [150, 149, 130, 143, 149],
  Legendaries: [150, 145, 151, 146],
  'Rares only': [149, 130, 143, 149, 131],
};

/** Gives the place of the button to press. */
function chooseNumber(dice, { choices, number }) {
  const right = choices.indexOf(number);
  return chance(dice, ACCURACY) ? right : (right + 1) % choices.length;
}

function cpWhenRaised(pokemon, species) {
  const next = nextPowerUp(pokemon, species);
  return next ? cpWhenRaised({ cp: next.cp, powerUps: (pokemon.powerUps ?? 0) + 1 }, species) : pokemon.cp;
}

/** Makes the power-up that gives the most CP for its price, among the five that can go highest. Says if it could. */
async function powerUpOnce(visit) {
  const options = (await play(visit, readBox))
    .map((pokemon) => ({ pokemon, species: visit.game.catalog.byNumber.get(pokemon.number) }))
    .map((one) => ({ ...one, raised: cpWhenRaised(one.pokemon, one.species) }))
    .sort((a, b) => b.raised - a.raised)
    .slice(0, 5)
    .map((one) => ({ ...one, next: nextPowerUp(one.pokemon, one.species) }))
    .filter(({ next, raised }) => next && raised >= 2200);
  const value = ({ pokemon, next }) => (next.cp - pokemon.cp) / next.cost;
  const [best] = options.sort((a, b) => value(b) - value(a));
  if (!best) return false;

  const { pokemon, next } = best;
  const { offer, step, coins } = await openCandy(visit, String(pokemon.number));
  const short = next.cost - offer.candies;
  if (short * offer.price > coins) return false;
  if (short > 0) await buyCandy(visit, String(pokemon.number), short, step);
  return !isRefused(await useCard(visit, pokemon.id, { kind: 'power-up', growth: growthOf(pokemon) }));
}

/** Fights each leader for whom the best team's forecast is a win. Gives the badges held afterwards. */
async function winWhatCanBeWon(visit, badges) {
  for (let index = badges; index < LEADERS; index++) {
    const { forecast } = await visitGym(visit, index, 'best');
    if (!forecast?.won) return index;
    let { battle } = await challengeGym(visit, index, 'best');
    while (!isOver(battle)) {
      ({ battle } = await pressGym(visit, { activity: battle.id, step: battle.step, action: { kind: 'fight-on' } }));
    }
  }
  return LEADERS;
}

/** The searches made by the day on which the champion falls, or Infinity if that is not within `limit`. */
export async function rushChampion(seed, plan, limit) {
  const game = { ...memoryGame(seed), store: objectStore() };
  const visit = visitBy(game, { id: '1', name: 'Sim' });
  const dice = seededDice(seed + 1_000_000);
  let [badges, found] = [0, 0];
  await startTracking(visit, String(plan[0]));
  for (let searches = 1; searches <= limit; searches++) {
    const { id, wild } = await search(visit, 'Kanto');
    const choice = chooseNumber(dice, wild);
    await guess(visit, id, choice);
    if (wild.choices[choice] === wild.number && wild.number === plan[found % plan.length]) {
      found++;
      await startTracking(visit, String(plan[found % plan.length]));
    }
    if (searches % SEARCHES_A_DAY !== 0) continue;

    await play(visit, (turn) => earnCoins(turn, 'gift', OTHER_COINS_A_DAY));
    await claimRewards(visit, null);
    const { digest } = await sellSpareCandy(visit);
    if (digest) await sellSpareCandy(visit, digest);
    while (await powerUpOnce(visit));
    badges = await winWhatCanBeWon(visit, badges);
    if (badges === LEADERS) return searches;
    game.pass(DAY);
  }
  return Number.POSITIVE_INFINITY;
}
