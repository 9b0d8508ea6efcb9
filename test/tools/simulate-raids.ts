// Prints the figures in docs/balance.md. The arguments are the number of raids for each row, and the seed.
import { blind, distracted, literal, makeTeams, onlyAttack, well, winRates } from '../modes/raid/games.ts';

const [count = 2000, seed = 9001] = process.argv.slice(2).map(Number);
if (!Number.isInteger(count) || count < 50 || !Number.isInteger(seed)) {
  console.error('Give a whole number of raids, 50 or more, and then a whole number as the seed.');
  process.exit(1);
}

const teams = makeTeams(seed, 800);
const rows = {};
for (const [name, policy] of Object.entries({ well, literal, distracted, onlyAttack, blind })) {
  for (const size of [3, 10, 30]) rows[`${name}, ${size}`] = winRates({ policy, size, teams, seed, count });
}
for (const size of [1, 2]) rows[`well, ${size}`] = winRates({ policy: well, size, teams, seed, count });

console.log('The percentage of raids won, by way of playing and size of party.');
console.table(rows);
