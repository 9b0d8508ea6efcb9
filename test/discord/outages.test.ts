// Late interactions, wrong clocks, and spells in which Discord does not answer.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { expect, onTestFinished, test, vi } from 'vitest';
import { catchOne, guesses } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { openTable } from '../support/table.ts';

const HOUR = 3_600_000;
const SLOWLY = { timeout: 15_000 };

/** Puts the host's clock off by `error.ms`. The stand-in keeps its own time. */
function wrongClock(ms) {
  const [error, realNow] = [{ ms }, Date.now];
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => realNow() + error.ms);
  onTestFinished(() => spy.mockRestore());
  return error;
}

async function observedTable(parts) {
  const outcomes = [];
  const table = await openTable({ parts: { ...parts, observe: ({ outcome }) => outcomes.push(outcome) } });
  return { table, outcomes, ash: table.player() };
}

test.each([
  ['right', 0],
  ['an hour ahead', HOUR],
  ['an hour behind', -HOUR],
])('with a clock that is %s, only a replayed command makes no move', async (_, ms) => {
  wrongClock(ms);
  const { table, outcomes, ash } = await observedTable();
  const [fighter] = await table.give(ash, { number: 1 }, { number: 1 }, { number: 1 });
  await table.as(ash, async ({ trainer }) => trainer.team.push(fighter));
  async function replayTransfer() {
    outcomes.length = 0;
    table.discord.stage({ interactionDelayMs: 60_000 });
    void ash.command('transfer', { species: '1', cp: 500 });
    await expect.poll(() => outcomes).toContain('lost');
  }

  // The first is the first interaction of all, so there is none to compare it with.
  await replayTransfer();
  expect((await table.save(ash)).pokemon).toHaveLength(3);
  await replayTransfer();
  expect((await table.save(ash)).pokemon).toHaveLength(3);
  await ash.command('transfer', { species: '1', cp: 500 });
  expect((await table.save(ash)).pokemon).toHaveLength(2);
});

test('a clock that jumps either way drops nothing, and answers are direct again after one', async () => {
  const error = wrongClock(0);
  const { ash } = await observedTable();
  await catchOne(ash);
  for (const ms of [HOUR, -HOUR, 0]) {
    error.ms = ms;
    const caught = await catchOne(ash);
    expect([text(caught.message), caught.deferred]).toEqual([expect.stringContaining('You caught'), false]);
  }
});

test.each(['hang', 'rate-limit'])('answers that %s hold no slot, and are given up in time', async (trouble) => {
  const { table, outcomes, ash } = await observedTable({ queue: { running: 1, waiting: 8, longestWaitMs: 1000 } });
  const { discord } = table;
  discord.stage({ answerTrouble: trouble });
  const players = [table.player(), table.player(), table.player()];
  for (const player of players) void player.command('search');
  const hasSearched = (player) => table.as(player, async ({ trainer }) => trainer.encounter !== null);
  await expect.poll(() => Promise.all(players.map(hasSearched))).toEqual([true, true, true]);
  await expect.poll(() => outcomes, SLOWLY).toEqual(['lost', 'lost', 'lost']);

  discord.stage({ answerTrouble: undefined });
  const before = discord.requests.length;
  expect(guesses((await ash.command('search')).message)).toHaveLength(3);
  await table.stop();
  expect(discord.requests).toHaveLength(before + 1);
});

test('an interaction that the bot read late is turned away only while many answers are on their way', async () => {
  const { table, outcomes, ash } = await observedTable();
  const { discord } = table;
  const onRequest = vi.fn();
  subscribe('undici:request:create', onRequest);
  onTestFinished(() => unsubscribe('undici:request:create', onRequest));
  const requestsMade = () => onRequest.mock.calls.length;
  function searchLate(player) {
    discord.stage({ interactionDelayMs: 600 });
    return player.command('search');
  }
  await ash.command('help');
  expect(guesses((await searchLate(ash)).message)).toHaveLength(3);

  discord.stage({ answerTrouble: 'hang' });
  const requestsBefore = requestsMade();
  for (let asked = 0; asked < 64; asked++) void table.player({ place: 'dm' }).command('help');
  await expect.poll(requestsMade).toBe(requestsBefore + 64);
  const misty = table.player();
  void searchLate(misty);
  await expect.poll(requestsMade).toBe(requestsBefore + 65);
  expect(await table.as(misty, async ({ trainer }) => trainer.encounter)).toBeNull();

  // discord.js tries each abandoned request three times more, and none of those may reach a connection.
  await expect.poll(() => outcomes.length, SLOWLY).toBe(67);
  expect(requestsMade()).toBe(requestsBefore + 65);
});

test('a gateway that is down is tried less and less often, and the log says so', async () => {
  const { table, ash } = await observedTable();
  const { discord, logs } = table;
  const waits = () => logs.filter(({ msg }) => msg.startsWith('Waiting for Discord')).map(({ seconds }) => seconds);
  discord.stage({ gatewayIsDown: true });
  discord.dropGateway();
  await expect.poll(waits, SLOWLY).toEqual([1, 2]);
  discord.stage({ gatewayIsDown: false });
  await expect.poll(discord.connectedShards, SLOWLY).toEqual([0]);
  expect(guesses((await ash.command('search')).message)).toHaveLength(3);

  discord.stage({ gatewayIsDown: true });
  discord.dropGateway();
  await expect.poll(waits, SLOWLY).toEqual([1, 2, 1]);
});
