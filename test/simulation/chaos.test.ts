import { expect, test } from 'vitest';
import { guesses } from '../support/moves.ts';
import { button, buttons, text } from '../support/player.ts';
import { runChaos } from './chaos.ts';

const SLOW = 300_000;
const long = (start, length) => start.padEnd(length, '*');
const LONGEST_NAMES = Array.from({ length: 40 }, (_, at) =>
  [99_960 + at, long(`M${at}`, 32), long(`T${at % 30}`, 20), long(`T${(at + 1) % 30}`, 20)].join(),
).join('\n');

/** Presses the first of these labels that is showing, until the activity is over. */
async function leave(player, command, options, labels, isOver) {
  let { message } = await player.command(command, options);
  for (let presses = 0; !isOver(message); presses++) {
    expect(presses, `stuck in /${command} on:\n${text(message)}`).toBeLessThan(15);
    const way =
      labels.map((label) => button(message, label)).find((one) => one && !one.disabled) ??
      buttons(message).find(({ disabled }) => !disabled);
    ({ message } = await player.press(message, way));
  }
}

async function leaveEverything(table, player, others) {
  const says = (pattern) => (message) => pattern.test(text(message));
  const quitting = ['Yes, forfeit', 'Forfeit', /random/i, 'Challenge'];
  await leave(player, 'search', {}, [], (message) => guesses(message).length === 0 && button(message, 'Search again'));
  await leave(player, 'battle', {}, quitting, says(/(You|CPU) won/));
  await leave(player, 'daily', {}, quitting, says(/(You|CPU) won|no fair puzzle/));
  await leave(player, 'gym', {}, quitting, says(/ won|at least one Pokémon|you have none/));
  await leave(
    player,
    'trail',
    {},
    ['Yes, give up', 'Give up', 'Camp', 'Set out', 'Back', 'Continue', 'Move on'],
    (message) => button(message, 'Play again'),
  );
  for (const trainer of others) {
    await leave(player, 'trade', { trainer }, ['Cancel'], says(/cancelled/));
    await leave(
      player,
      'duel',
      { trainer },
      ['Decline', ...quitting],
      says(/called off|won the duel|no Pokémon|at least one/),
    );
  }
  const { trades, duels } = await table.save(player);
  expect(
    [...trades, ...duels].filter(
      ({ state, deadline }) =>
        state === 'fighting' || (['open', 'invited'].includes(state) && deadline > table.world.now()),
    ),
  ).toEqual([]);
}

test.each([
  ['the bundled species', 1, undefined],
  ['the longest names', 2, LONGEST_NAMES],
])(
  'with %s, nothing is lost, doubled or left unanswered',
  async (_, seed, species) => {
    const { table, players, ledger, bugs, unreached, injected } = await runChaos({
      seed: Number(process.env.CHAOS_SEED ?? 0) + seed,
      species,
      bursts: 900,
    });
    expect([ledger.violations, bugs, table.discord.faults]).toEqual([[], [], []]);
    expect(unreached).toEqual([]);
    expect(injected).toBeGreaterThan(50);

    await players[0].choose((await players[0].command('settings')).message, [], /Game channels/);
    for (const player of players)
      await leaveEverything(
        table,
        player,
        players.filter((other) => other !== player),
      );
    expect(ledger.violations).toEqual([]);
  },
  SLOW,
);

test.each(['locks', 'atomicity'])(
  'the simulation fails without %s',
  async (sabotage) => {
    const { ledger } = await runChaos({ seed: 3, bursts: 900, sabotage });
    expect(ledger.violations.join()).toMatch(
      /do(es)? not add up|two owners|two places|miscounted|nowhere|back a step|not saved/,
    );
  },
  SLOW,
);
