// Crowds that raid through two processes on one PostgreSQL database.
import { expect, it, onTestFinished } from 'vitest';
import { realWorld } from '../../src/game/game.ts';
import { makeMove } from '../../src/modes/raid/moves/fight.ts';
import { raidLogs, raids } from '../../src/modes/raid/records.ts';
import { openDatabase } from '../../src/store/open.ts';
import { createStore } from '../../src/store/store.ts';
import { openMachine } from '../cli/running.ts';
import { times } from '../store/suite.ts';
import { memoryGame } from '../support/memory-game.ts';
import { startRaid } from '../support/raids.ts';
import { visitBy } from '../support/world.ts';
import { usePostgres } from './server.ts';

const server = usePostgres();
const guilds = ['Pallet Town', 'Viridian City'].map((name) => ({ name, channels: ['general'] }));

/** Gives the game as this process would play it too, on the same database as the bots. */
async function openBots(shards) {
  const machine = await openMachine({ guilds });
  const DATABASE_URL = await server.newUrl();
  await times(shards, (id) => machine.start({ DATABASE_URL, SHARD_COUNT: `${shards}`, SHARD_IDS: `${id}` }));
  const database = await openDatabase(DATABASE_URL);
  onTestFinished(() => database.close());
  const game = { ...memoryGame(1), ...realWorld, store: createStore(database) };
  return { game, player: machine.player, places: machine.discord.guilds.map(({ channels }) => channels[0].id) };
}

/** Everybody has borrowed the same Pokémon, and made the same move. */
async function expectAllCounted({ store }, channelId, crowd) {
  const raid = await store.peek(raids, channelId);
  expect(raid).toMatchObject({ step: crowd.length, members: crowd.length });
  expect(raid.boss.fullHealth - raid.boss.health).toBe(crowd.length * raid.deeds[0].damage);
  const logs = await Promise.all(crowd.map(({ id }) => store.peek(raidLogs, id)));
  const seats = logs.map(({ entries }) => entries.find(({ raidId }) => raidId === raid.id).member.seat);
  expect(new Set(seats).size).toBe(crowd.length);
}

it('counts 200 moves at once in one raid, half through a bot and half through this process', async () => {
  const { game, player, places } = await openBots(1);
  const [channelId] = places;
  const crowd = await times(200, () => player());
  const message = await startRaid(crowd[0]);
  const { id } = await game.store.peek(raids, channelId);

  const moveHere = (one) => makeMove({ ...visitBy(game, one), channelId }, { activity: id, step: 0 }, 0, 'set-up');
  await Promise.all(crowd.map((one, at) => (at % 2 === 0 ? one.press(message, 'Set up') : moveHere(one))));
  await expectAllCounted(game, channelId, crowd);
});

it('counts 200 presses at once when the same trainers fight a raid on each of two shards', async () => {
  const { game, player, places } = await openBots(2);
  const crowd = await times(100, () => player());
  const messages = await Promise.all(places.map((place) => startRaid(player({ place }))));

  await Promise.all(messages.flatMap((message) => crowd.map((one) => one.press(message, 'Set up'))));
  for (const channelId of places) await expectAllCounted(game, channelId, crowd);
});
