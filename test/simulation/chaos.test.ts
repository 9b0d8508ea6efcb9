import { expect, test } from 'vitest';
import { isRelease } from '../support/release.ts';
import { expectChaosToHold } from './chaos/expectations.ts';
import { openChaos } from './chaos/run.ts';

const SLOW = 600_000;
const SEED = Number(process.env.CHAOS_SEED ?? 0);
const ROUNDS = isRelease ? 2 : 1;

const long = (start, length) => start.padEnd(length, '*');
const LONGEST_NAMES = Array.from({ length: 40 }, (_, at) =>
  [99_960 + at, long(`M${at}`, 32), long(`T${at % 30}`, 20), long(`T${(at + 1) % 30}`, 20)].join(),
).join('\n');

const RUNS = [
  ['the bundled species', { seed: SEED + 1 }],
  ['the longest names', { seed: SEED + 2, species: LONGEST_NAMES }],
  ['five other languages', { seed: SEED + 3, locales: { server: 'de', players: ['ja', 'fr', 'ko', 'pt-BR'] } }],
];

test.each(isRelease ? RUNS : RUNS.slice(0, 1))(
  'with %s, nothing is lost, doubled or left unanswered',
  async (_, options) => {
    await expectChaosToHold(await openChaos(options), ROUNDS);
  },
  SLOW,
);

test(
  'without locks, buyers who race for one Pokémon each get it',
  async () => {
    const stopAt = /^a Pokémon is in two places, .* shelf:/;
    const chaos = await openChaos({ seed: SEED + 1, sabotage: 'locks', stopAt });
    await chaos.playCalm();
    expect(chaos.ledger.violations).toContainEqual(expect.stringMatching(stopAt));
  },
  SLOW,
);

test(
  'without atomic commits, a failure loses or doubles a Pokémon',
  async () => {
    const stopAt = /^a Pokémon (went nowhere|came from nowhere|is in two places)/;
    const chaos = await openChaos({ seed: SEED + 1, sabotage: 'atomicity', stopAt });
    await chaos.playStorm(20);
    expect(chaos.ledger.violations).toContainEqual(expect.stringMatching(stopAt));
  },
  SLOW,
);
