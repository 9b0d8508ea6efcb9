// Prints the figures in docs/battles.md.
import { medianTaps, pressAttack, pressFightOn, sampleDeals, sampleGymFights } from '../simulation/battles.ts';

const fights = sampleGymFights(900);
console.log(`Median taps in ${fights.length} gym fights`);
console.log(`  Attack: ${medianTaps(fights, pressAttack)}\n  Fight on: ${medianTaps(fights, pressFightOn)}`);

for (const deal of ['random', 'fair']) {
  const deals = sampleDeals(500, deal);
  const winnable = deals.filter((one) => one.winnable).length;
  const draws = deals.reduce((total, one) => total + one.draws, 0) / deals.length;
  console.log(`deal:${deal}: ${winnable} of ${deals.length} can be won, after ${draws.toFixed(1)} draws on average`);
}
