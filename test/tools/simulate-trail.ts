// Prints the figures in docs/balance.md. The one argument is the number of games per policy.

import { PROFESSIONS } from '../../src/modes/trail/rules/expedition.ts';
import { simulate, summarise } from '../modes/trail/games.ts';
import { careful, random, straight } from '../modes/trail/policies.ts';
import { unannounced } from '../modes/trail/screens.ts';
import { themes } from '../support/content.ts';

const count = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(count) || count < 6) {
  console.error('Give a whole number of games, 6 or more.');
  process.exit(1);
}

const games = simulate(careful, count);
const parts = [...themes.map(({ id }) => id), ...PROFESSIONS].map((part) => [
  `careful, ${part}`,
  summarise(games.filter(({ theme, profession }) => theme === part || profession === part)),
]);

console.log(
  'Fates are percentages of the games. Presses, days and scores are of those that arrived, and coins of all.',
);
console.table({
  careful: summarise(games),
  ...Object.fromEntries(parts),
  'careful, five riders': summarise(simulate(careful, count, { riders: 5 })),
  'careful, nine riders': summarise(simulate(careful, count, { riders: 9 })),
  straight: summarise(simulate(straight, count)),
  random: summarise(simulate(random, count)),
});

console.log('Of 200 games under each policy: those in which a danger came, and those in which it came with no mark.');
console.table(unannounced([careful, straight, random], 200));
