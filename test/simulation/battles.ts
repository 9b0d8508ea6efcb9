// Seeded samples of gym fights and /battle deals. docs/balance.md gives the figures.
import { isOver, startBattle, takeAction } from '../../src/engine/battle/battle.ts';
import { classicRules } from '../../src/engine/battle/classic-rules.ts';
import { waitingCounter } from '../../src/engine/battle/counter.ts';
import { dealTeams } from '../../src/engine/battle/deal.ts';
import { fillAtRandom, layTable } from '../../src/engine/battle/draft.ts';
import { bestReplacement, fightOn } from '../../src/engine/battle/fight-on.ts';
import { gymFighter, leaderTeam } from '../../src/engine/battle/gym-rules.ts';
import { between, pick, seededDice } from '../../src/engine/dice.ts';
import { bundledCatalog, gyms, rulesOfGyms } from '../support/content.ts';
import { solved } from '../support/fighters.ts';

/** Each leader in turn, against five random species with 70% to 130% of the CP of the leader's first. */
export function sampleGymFights(count) {
  const dice = seededDice(1);
  return Array.from({ length: count }, (_, at) => {
    const foes = leaderTeam(gyms[at % gyms.length]);
    const team = foes.map((_foe, slot) => {
      const cp = Math.round((foes[0].cp * between(dice, 70, 130)) / 100);
      return gymFighter(pick(dice, bundledCatalog.all), slot, { cp });
    });
    return { team, foes };
  });
}

export function pressFightOn(battle) {
  fightOn(battle, rulesOfGyms);
}

/** Attacks, or picks from the menu whomever Fight on would send out. */
export function pressAttack(battle) {
  const isReplacing = battle.phase === 'replacing';
  const move = isReplacing ? { kind: 'swap', slot: bestReplacement(battle, rulesOfGyms).slot } : { kind: 'attack' };
  takeAction(battle, move, rulesOfGyms);
}

/** Challenge is the first tap, and a choice from a menu counts as one. */
export function playGymFight({ team, foes }, press) {
  const battle = startBattle('', team, foes);
  let taps = 1;
  for (; !isOver(battle); taps++) press(battle);
  return { battle, taps };
}

export function medianTaps(fights, press) {
  return fights.map((fight) => playGymFight(fight, press).taps).sort((a, b) => a - b)[fights.length >> 1];
}

/** Deals for drafts of five random species. */
export function sampleDeals(count, deal) {
  return Array.from({ length: count }, (_, seed) => {
    const dice = seededDice(seed + 1);
    const picks = fillAtRandom(dice, layTable(bundledCatalog, [])).map(({ number }) => number);
    return solved(dealTeams({ picks, dice, deal }, bundledCatalog));
  });
}

function attackOnce(battle) {
  const isReplacing = battle.phase === 'replacing';
  const move = isReplacing ? { kind: 'swap', slot: bestReplacement(battle, classicRules).slot } : { kind: 'attack' };
  takeAction(battle, move, classicRules);
}

/** Swaps when the screen names a Pokémon that beats the CPU's. That takes two presses: Swap, and the choice. */
const swappingOr = (press) => (battle) => {
  const counter = waitingCounter(battle);
  if (!counter) return press(battle);
  takeAction(battle, { kind: 'swap', slot: counter.slot }, classicRules);
  return 2;
};

const fightOnOnce = (battle) => void fightOn(battle, classicRules);

/** Ways to play /battle. Each makes one move, and returns its presses if they are more than one. */
export const CLASSIC_PLAYERS = {
  Attack: attackOnce,
  'Fight on': fightOnOnce,
  'Swap and Attack': swappingOr(attackOnce),
  'Swap and Fight on': swappingOr(fightOnOnce),
};

/** The median presses from the first round to the last, and how many of the deals were won. */
export function playClassic(deals, move) {
  const played = deals.map(({ teams }) => {
    const battle = startBattle('', teams.player, teams.cpu);
    let presses = 0;
    while (!isOver(battle)) presses += move(battle) ?? 1;
    return { presses, won: battle.phase === 'won' };
  });
  const presses = played.map((one) => one.presses).sort((a, b) => a - b)[played.length >> 1];
  return { presses, wins: played.filter(({ won }) => won).length };
}
