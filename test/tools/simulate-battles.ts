// Prints the figures in docs/balance.md.
import {
  CLASSIC_PLAYERS,
  medianTaps,
  playClassic,
  pressAttack,
  pressFightOn,
  sampleDeals,
  sampleGymFights,
} from '../simulation/battles.ts';
import { PLANS, rushChampion } from '../simulation/champion.ts';

const fights = sampleGymFights(900);
console.log(`Median taps in ${fights.length} gym fights`);
console.log(`  Attack: ${medianTaps(fights, pressAttack)}\n  Fight on: ${medianTaps(fights, pressFightOn)}`);

for (const deal of ['random', 'fair']) {
  const deals = sampleDeals(500, deal);
  const winnable = deals.filter((one) => one.winnable).length;
  const draws = deals.reduce((total, one) => total + one.draws, 0) / deals.length;
  console.log(`deal:${deal}: ${winnable} of ${deals.length} can be won, after ${draws.toFixed(1)} draws on average`);
  for (const [name, move] of Object.entries(CLASSIC_PLAYERS)) {
    const { presses, wins } = playClassic(deals, move);
    console.log(`  ${name}: median ${presses} presses, ${wins} won`);
  }
}

// The champion's team was chosen on seeds 1 to 7.
const SEEDS = Array.from({ length: 15 }, (_, at) => 101 + at);
const LIMIT = 2000;
console.log(`Searches to beat Kanto's champion, in ${SEEDS.length} careers of at most ${LIMIT}`);
for (const [name, plan] of Object.entries(PLANS)) {
  const searches = [];
  for (const seed of SEEDS) searches.push(await rushChampion(seed, plan, LIMIT));
  searches.sort((a, b) => a - b);
  console.log(`  ${name}: median ${searches[SEEDS.length >> 1]}, fewest ${searches[0]}`);
}
