// Whole expeditions on the engine alone, replayable from a seed.
import { between, pick, seededDice } from '../../../src/engine/dice.ts';
import { WINTER } from '../../../src/modes/trail/rules/conditions.ts';
import { FATES, PROFESSIONS, sightOf } from '../../../src/modes/trail/rules/expedition.ts';
import { GOODS } from '../../../src/modes/trail/rules/goods.ts';
import { legalActions } from '../../../src/modes/trail/rules/legal-moves.ts';
import { START } from '../../../src/modes/trail/rules/map.ts';
import { takeAction } from '../../../src/modes/trail/rules/moves.ts';
import { addRider, newExpedition, seatParty } from '../../../src/modes/trail/rules/muster.ts';
import { countAlive } from '../../../src/modes/trail/rules/party.ts';
import { newPerson } from '../../../src/modes/trail/rules/person.ts';
import { coinsFor } from '../../../src/modes/trail/rules/reward.ts';
import { scoreOf } from '../../../src/modes/trail/rules/score.ts';
import { roomFor } from '../../../src/modes/trail/rules/vehicle.ts';
import { spotsWild } from '../../../src/modes/trail/rules/wildlife.ts';
import { bundledCatalog, rules, themes } from '../../support/content.ts';

/** Moves that take more than one press: opening Camp or the shop, a form, a confirmation. */
const PRESSES = { pace: 2, rations: 2, buy: 3, sell: 3, quit: 3 };
const MOST_MOVES = 2000;
const WILD = { number: 1, name: 'Bulbasaur', cp: 100, shiny: false, choices: [1, 2, 3] };

function checkRanges({ vehicle, map, phase }) {
  const whole = (value, most = Number.MAX_SAFE_INTEGER) => Number.isInteger(value) && value >= 0 && value <= most;
  const empty = { ...vehicle, inventory: Object.fromEntries(GOODS.map((good) => [good, 0])) };
  const sound =
    whole(vehicle.cell, START) &&
    whole(vehicle.days, phase === 'ended' ? WINTER : WINTER - 1) &&
    vehicle.party.every(({ health }) => whole(health, 10)) &&
    GOODS.every((good) => whole(vehicle.inventory[good], roomFor(empty, good))) &&
    [vehicle, ...map.depots].every(({ inventory }) => Object.values(inventory).every((held) => whole(held)));
  if (!sound) throw new Error(`Out of range: ${JSON.stringify(vehicle)}`);
}

/** Seeds take the themes and professions in turn. A trainer owns up to four Pokémon, picked from the first region. */
export function setOut(seed, riders = 0, theme = themes[seed % themes.length]) {
  const dice = seededDice(seed + 1_000_000);
  const expedition = newExpedition(`game-${seed}`, seededDice(seed), theme, 'Ada');
  const team = Array.from({ length: between(dice, 0, 4) }, () => {
    const { number, name, types, sprite } = pick(dice, bundledCatalog.regions[0].species);
    return newPerson(null, { pokemon: { number, name, types, sprite, shiny: false } });
  });
  seatParty(expedition, theme, team);
  for (let rider = 0; rider < riders; rider++) addRider(expedition, theme, `rider-${rider}`, `Rider ${rider}`);
  takeAction(expedition, theme, { kind: 'profession', choice: PROFESSIONS[seed % PROFESSIONS.length] });
  return { expedition, theme, dice };
}

/** Throws if a listed move is refused, if anything leaves its range, or if the game does not end. */
export function playOut(
  policy,
  seed,
  {
    riders = 0,
    theme = themes[seed % themes.length],
    beforeAction = (_expedition, _theme, _move) => {},
    afterAction = (_expedition, _theme) => {},
  } = {},
) {
  const { expedition, dice } = setOut(seed, riders, theme);
  let presses = 1;
  while (!expedition.ending) {
    const sight = sightOf(expedition);
    const action = policy(sight, theme, legalActions(sight, theme), dice);
    beforeAction(expedition, theme, action);
    const refusal = takeAction(expedition, theme, action);
    if (refusal || expedition.step > MOST_MOVES)
      throw new Error(`Seed ${seed} is stuck at ${JSON.stringify({ action, refusal })}`);
    if (spotsWild(expedition, theme)) expedition.halt = { kind: 'wild', wild: WILD };
    presses += PRESSES[action.kind] ?? 1;
    checkRanges(expedition);
    afterAction(expedition, theme);
  }
  const { ending, profession, vehicle } = expedition;
  const [alive, score] = [countAlive(vehicle.party), scoreOf(expedition).total];
  const coins = coinsFor(rules, expedition);
  return { theme: theme.id, profession, fate: ending.fate, presses, days: vehicle.days, alive, score, coins };
}

export const simulate = (policy, games = 1000, options = {}) =>
  Array.from({ length: games }, (_, seed) => playOut(policy, seed, options));

/** The press counts, days, survivors and score are those of the games that arrived. The coins are those of all games. */
export function summarise(games) {
  const arrived = games.filter(({ fate }) => fate === 'arrived');
  const at = (key, share) =>
    arrived.map((game) => game[key]).sort((a, b) => a - b)[Math.round(share * (arrived.length - 1))] ?? '-';
  const total = (key) => games.reduce((sum, game) => sum + game[key], 0);
  const percentOf = (some, all) => (all.length > 0 ? Math.round((1000 * some.length) / all.length) / 10 : '-');
  return {
    games: games.length,
    ...Object.fromEntries(
      FATES.map((fate) => [
        fate,
        percentOf(
          games.filter((game) => game.fate === fate),
          games,
        ),
      ]),
    ),
    fewestPresses: at('presses', 0),
    medianPresses: at('presses', 0.5),
    mostPresses: at('presses', 1),
    within25To50: percentOf(
      arrived.filter(({ presses }) => presses >= 25 && presses <= 50),
      arrived,
    ),
    medianDays: at('days', 0.5),
    medianAlive: at('alive', 0.5),
    medianScore: at('score', 0.5),
    meanCoins: Math.round(total('coins') / games.length),
    coinsPerPress: Number((total('coins') / total('presses')).toFixed(2)),
  };
}
