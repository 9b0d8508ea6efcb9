// Two bot processes, a shard each, on one PostgreSQL database.

import { expect, it } from 'vitest';
import { gatherCrowd, saveOf } from '../cli/crowd.ts';
import { eventually, freePort, openMachine } from '../cli/running.ts';
import { times } from '../store/suite.ts';
import { catchOne, offerGift, rightGuess } from '../support/moves.ts';
import { selects, text } from '../support/player.ts';
import { isRelease } from '../support/release.ts';
import { usePostgres } from './server.ts';

const TRADES_BETWEEN_FAILURES = isRelease ? 5 : 1;

const server = usePostgres();
const guilds = ['Pallet Town', 'Viridian City'].map((name) => ({ name, channels: ['general'] }));

/** The first server is on shard 1. The second, and every DM, is on shard 0. */
async function openShards() {
  const machine = await openMachine({ guilds });
  const DATABASE_URL = await server.newUrl();
  const startShard = (id, env) => machine.start({ DATABASE_URL, SHARD_COUNT: '2', SHARD_IDS: `${id}`, ...env });
  const places = machine.discord.guilds.map(({ channels }) => channels[0].id);
  return { ...machine, startShard, places };
}

it('leaves registering the commands to the process with shard 0', async () => {
  const { discord, startShard } = await openShards();
  await startShard(1);
  expect([discord.connectedShards(), discord.commands]).toEqual([[1], []]);
  await startShard(0);
  expect(discord.connectedShards()).toEqual([0, 1]);
  expect(discord.commands).toContainEqual(expect.objectContaining({ name: 'search' }));
});

it('gives a Pokémon to only one of two takers who accept on different shards', async () => {
  const { startShard, places, player } = await openShards();
  await times(2, startShard);
  for (let round = 0; round < 10; round++) {
    const [giver, ...takers] = [player(), player(), player()];
    await catchOne(giver);
    const [{ id }] = (await saveOf(giver)).pokemon;
    const offers = await times(2, (at) => offerGift(giver.in(places[at]), takers[at], id));
    const ends = await times(2, (at) => takers[at].press(offers[at].message, 'Accept'));
    const told = ends.map(({ message }) => Number(text(message).includes('Trade complete')));
    const held = await times(3, async (at) => (await saveOf([giver, ...takers][at])).pokemon.length);
    expect(told.toSorted()).toEqual([0, 1]);
    expect(held).toEqual([0, ...told]);
  }
});

it('gives each spawn to one trainer, when the same trainers race for spawns on both shards', async () => {
  const { discord, startShard, places, player } = await openShards();
  await times(2, startShard);
  for (const place of places) {
    const manager = player({ manager: true, place });
    const { message } = await manager.command('settings');
    const menu = (verb) => selects(message).find(({ custom_id }) => custom_id.includes(`:${verb}:`));
    await manager.choose(message, [place], menu('spawn'));
    await manager.choose(message, ['often'], menu('rate'));
  }
  const trainers = await times(5, () => player());
  const wins = trainers.map(() => 0);

  async function bringOutSpawn(place) {
    const before = discord.messagesIn(place).length;
    for (let line = 0; line < 5; line++) player({ place }).say();
    await eventually(() => expect(discord.messagesIn(place)).toHaveLength(before + 6));
    return discord.messagesIn(place).at(-1);
  }

  async function raceFor(spawn) {
    const ends = await times(5, (at) => trainers[at].press(spawn, rightGuess(spawn)));
    const winners = ends.flatMap(({ updated }, at) => (updated ? [at] : []));
    expect(winners).toHaveLength(1);
    wins[winners[0]]++;
  }

  for (let round = 0; round < 5; round++)
    await Promise.all((await Promise.all(places.map(bringOutSpawn))).map(raceFor));
  expect(await times(5, async (at) => (await saveOf(trainers[at])).pokemon.length)).toEqual(wins);
});

it('loses and doubles nothing when a process is killed, and PostgreSQL restarts and crashes', async () => {
  const { startShard, player } = await openShards();
  const port = await freePort();
  const health = async () => (await fetch(`http://127.0.0.1:${port}/health`)).json();
  const bots = await Promise.all([startShard(0, { METRICS_PORT: port }), startShard(1)]);
  const crowd = gatherCrowd(player, 2);
  // A trade takes steps on both shards, so one that completes shows that both processes play.
  async function playOn() {
    for (let trades = 0; trades < TRADES_BETWEEN_FAILURES; trades++)
      await Promise.all([crowd.next('caught'), crowd.next('traded')]);
    await crowd.next('accept');
  }

  const stopPlay = crowd.play();
  await playOn();
  await bots[1].stop('SIGKILL');
  await crowd.next('caught');
  bots[1] = await startShard(1);
  await playOn();
  expect(bots.flatMap((bot) => bot.logs()).filter(({ level }) => level === 'error')).toEqual([]);
  for (const signal of ['SIGINT', 'SIGQUIT']) {
    await server.stop(signal);
    expect(await health()).toEqual({ gateway: true, database: false });
    for (const bot of bots) await bot.until(/An interaction failed/);
    await server.start();
    await playOn();
  }
  await stopPlay();
  await eventually(async () => expect(await health()).toEqual({ gateway: true, database: true }));

  for (const bot of bots) {
    const { code, output } = await bot.stop();
    expect(code).toBe(0);
    expect(output).not.toMatch(/w#rd|w%23rd/);
  }
  await times(2, startShard);
  const held = await crowd.audit();
  console.log(`${crowd.shown.catches} catches and ${crowd.shown.trades} trades were shown, and ${held} catches saved.`);
});
