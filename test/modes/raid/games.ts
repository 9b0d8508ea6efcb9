// Whole raids under the real rules, by parties of trainers from newcomers to veterans.
import { gymFighter } from '../../../src/engine/battle/gym-rules.ts';
import { meetWild, pickSpecies } from '../../../src/engine/catching/wild.ts';
import { chance, pick, seededDice } from '../../../src/engine/dice.ts';
import { intentOf, newRaid, resistsStrike } from '../../../src/modes/raid/rules/boss.ts';
import { frontOf, newMember, ownTurnsLeft } from '../../../src/modes/raid/rules/member.ts';
import { takeTurn } from '../../../src/modes/raid/rules/moves.ts';
import { ACTIONS, partyTurnsLeft, STARS, stateOf } from '../../../src/modes/raid/rules/raid.ts';
import { bundledCatalog, content, typeChart } from '../../support/content.ts';

const pool = bundledCatalog.regions[0].species;

/** Each trainer fields the five strongest of so many catches. */
const CATCHES = [0, 2, 10, 30, 30, 100, 100, 300];

function teamAfter(dice, catches) {
  const caught = Array.from({ length: catches }, () => {
    const species = pickSpecies(dice, content, pool, 2, []);
    return { species, cp: meetWild(dice, content, species).cp };
  });
  const strongest = caught.sort((a, b) => b.cp - a.cp).slice(0, 5);
  return strongest.map(({ species, cp }, slot) => gymFighter(species, slot, { cp }));
}

export function makeTeams(seed, count) {
  const dice = seededDice(seed);
  return Array.from({ length: count }, (_, at) => teamAfter(dice, CATCHES[at % CATCHES.length]));
}

/** Reads the boss and the openings, and sets up while friends have turns to use it. It never changes its front Pokémon, and never waits for a better round. */
export function well(raid, member) {
  const intent = intentOf(raid, raid.round);
  if (intent === 'strike' && !resistsStrike(typeChart, raid.boss, frontOf(member))) return 'guard';
  const friendsTurns = raid.members < 2 ? Number.POSITIVE_INFINITY : partyTurnsLeft(raid) - ownTurnsLeft(member);
  if (intent === 'brace') return 'set-up';
  if (raid.openings.some((seat) => seat !== member.seat)) return 'attack';
  return friendsTurns > 2 * raid.openings.length ? 'set-up' : 'attack';
}

/** Has one answer to each intent, and pays no heed to openings or types. */
export const literal = (raid) => ({ rest: 'attack', brace: 'set-up', strike: 'guard' })[intentOf(raid, raid.round)];
export const blind = (_raid, _member, dice) => pick(dice, ACTIONS);
export const onlyAttack = () => 'attack';
/** Plays well, but presses blindly one time in five. */
export const distracted = (raid, member, dice) => (chance(dice, 0.2) ? blind : well)(raid, member, dice);

/** Everybody moves once as the raid appears, and then in no set order until the boss falls or the turns run out. */
function playRaid(dice, teams, size, policy) {
  const raid = newRaid('raid', dice, pool, 0);
  const party = Array.from({ length: size }, () => newMember(typeChart, raid, pick(dice, teams), pool));
  const action = (member) =>
    takeTurn(typeChart, raid, member, { action: policy(raid, member, dice), round: raid.round, trainer: {}, now: 0 });
  for (const member of party) action(member);
  while (stateOf(raid, 0) === 'fighting' && partyTurnsLeft(raid) > 0) {
    const ready = party.filter((member) => ownTurnsLeft(member) > 0);
    action(pick(dice, ready));
  }
  return { stars: raid.stars, won: stateOf(raid, 0) === 'won' };
}

const percentWon = (games) => Math.round((100 * games.filter(({ won }) => won).length) / games.length);

/** The percentage of raids won: of `all`, and by the boss's stars. */
export function winRates({ policy, size, teams, seed, count }) {
  const dice = seededDice(seed);
  const games = Array.from({ length: count }, () => playRaid(dice, teams, size, policy));
  const byStars = STARS.map((stars) => ['★'.repeat(stars), percentWon(games.filter((game) => game.stars === stars))]);
  return { all: percentWon(games), ...Object.fromEntries(byStars) };
}
