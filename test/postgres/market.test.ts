// The market on two bot processes, a shard each, that share one PostgreSQL database.
import { expect, it, onTestFinished } from 'vitest';
import { coinsOf } from '../../src/game/coins/coins.ts';
import { realWorld } from '../../src/game/game.ts';
import { play } from '../../src/game/play.ts';
import { openDatabase } from '../../src/store/open.ts';
import { createStore } from '../../src/store/store.ts';
import { saveOf } from '../cli/crowd.ts';
import { openMachine } from '../cli/running.ts';
import { times } from '../store/suite.ts';
import { giveCoins, givePokemon } from '../support/give.ts';
import { askToBuy, askToList, list } from '../support/market.ts';
import { memoryGame } from '../support/memory-game.ts';
import { pickOption } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { visitBy } from '../support/world.ts';
import { usePostgres } from './server.ts';

const server = usePostgres();
const PIKACHU = 25;
const guilds = ['Pallet Town', 'Viridian City'].map((name) => ({ name, channels: ['general'] }));

/** `playerOn(0)` and `playerOn(1)` play through different processes. `as` sets the scene, straight in the database. */
async function openShards() {
  const { start, discord, player } = await openMachine({ guilds });
  const DATABASE_URL = await server.newUrl();
  await times(2, (id) => start({ DATABASE_URL, SHARD_COUNT: '2', SHARD_IDS: `${id}` }));
  const database = await openDatabase(DATABASE_URL);
  onTestFinished(() => database.close());
  const game = { ...memoryGame(1), ...realWorld, store: createStore(database) };
  const as = (someone, work) => play(visitBy(game, someone), work);
  const playerOn = (at) => player({ place: discord.guilds[at % 2].channels[0].id });
  async function ownerOn(at) {
    const owner = playerOn(at);
    const [id] = await as(owner, (turn) => givePokemon(turn, [{ number: PIKACHU }]));
    return { owner, id };
  }
  return { as, playerOn, ownerOn };
}

it('gives a listing to exactly one of those who buy it or take it back at once', async () => {
  const { as, playerOn, ownerOn } = await openShards();
  for (let round = 0; round < 10; round++) {
    const { owner, id } = await ownerOn(round);
    const stall = await list(owner, id, 100);
    const buyers = [playerOn(0), playerOn(1)];
    for (const buyer of buyers) await giveCoins({ as }, buyer, 100);
    const questions = await times(2, (at) => askToBuy(buyers[at], PIKACHU));

    const presses = buyers.map((buyer, at) => buyer.press(questions[at], 'Buy for 100 coins'));
    if (round >= 5) presses.push(pickOption(owner, stall, /Pikachu/));
    const ends = await Promise.all(presses);
    const told = [0, 1, 2].map((at) =>
      Number(at < ends.length && /is yours|back in your box/.test(text(ends[at].message))),
    );
    expect(told.toSorted()).toEqual([0, 0, 1]);

    const everyone = [...buyers, owner];
    expect(await times(3, async (at) => (await saveOf(everyone[at])).pokemon.length)).toEqual(told);
    const coins = await times(3, (at) => as(everyone[at], coinsOf));
    expect(coins).toEqual([told[0] ? 0 : 100, told[1] ? 0 : 100, told[2] ? 0 : 95]);
  }
});

it('shelves every one of many listings that are made at once', async () => {
  const { playerOn, ownerOn } = await openShards();
  const sellers = await times(12, ownerOn);
  const questions = await times(12, (at) => askToList(sellers[at].owner, sellers[at].id, 10 + at));
  await times(12, (at) => sellers[at].owner.press(questions[at], /^List for/));
  const { message } = await playerOn(0).command('market');
  expect(JSON.stringify(message.components)).toContain('12 on sale, from 10 coins');
});
