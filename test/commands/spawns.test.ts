import { describe, expect, test } from 'vitest';
import { INCENSE_PRICE, INCENSE_SPAWN_LIFE, SPAWNS_PER_INCENSE } from '../../src/engine/server/incense.ts';
import { SPAWN_LIFE } from '../../src/engine/server/server.ts';
import { coinsOf } from '../../src/game/shop/coins.ts';
import { guesses, numberOn, rightGuess, wrongGuess } from '../support/moves.ts';
import { button, isPrivate, text } from '../support/player.ts';
import { chatUntilSpawn, giveCoins, turnOnSpawns } from '../support/spawns.ts';
import { openTable } from '../support/table.ts';

async function withSpawns(options) {
  const table = await openTable(options);
  const [ash, misty] = [table.player({ name: 'Ash' }), table.player({ name: 'Misty' })];
  return { table, ash, misty, ...(await turnOnSpawns(table, ash)) };
}

test('a guess at a spawn neither ends a streak nor adds to it', async () => {
  const { table, ash, misty } = await withSpawns();
  for (const player of [ash, misty])
    await table.as(player, async ({ trainer }) => Object.assign(trainer, { streak: 7 }));
  const spawn = await chatUntilSpawn(table);
  await ash.press(spawn, wrongGuess(spawn));
  expect(text((await misty.press(spawn, rightGuess(spawn))).message)).not.toContain('in a row');
  for (const player of [ash, misty])
    expect((await table.save(player)).trainer).toMatchObject({ streak: 7, guesses: 1 });
});

test('spawns come from the chosen regions, and the role is pinged for the rare ones and no others', async () => {
  const { table, manager, more } = await withSpawns();
  const [role] = table.discord.guilds[0].roles;
  await manager.choose(more, ['Hoenn'], /Regions/);
  expect((await manager.choose(more, [role.id], /Role/)).message.pinged).toEqual([]);
  const seen = new Set();
  for (let spawns = 0; spawns < 200 && seen.size < 2; spawns++) {
    const spawn = await chatUntilSpawn(table);
    const isRare = /Rare|Legendary|shiny/.test(JSON.stringify(spawn.embeds));
    expect(table.game.catalog.byNumber.get(numberOn(rightGuess(spawn))).region).toBe('Hoenn');
    expect(spawn.pinged).toEqual(isRare ? [role.id] : []);
    seen.add(isRare);
    table.world.pass(SPAWN_LIFE);
  }
  expect(seen.size).toBe(2);
});

test('the role can be cleared, is never @everyone, and is for managers to choose', async () => {
  const { table, manager, more } = await withSpawns();
  const [role] = table.discord.guilds[0].roles;
  const said = async (player, values) => text((await player.choose(more, values, /Role/)).message);
  expect(await said(manager, [role.id])).toContain(`<@&${role.id}>`);
  expect(await said(manager, [table.discord.guildId])).toContain('never ping everybody');
  expect(await said(table.player({ id: manager.id }), [])).toContain('Manage Server');
  expect(await said(manager, [])).toContain('Nobody');
});

describe('incense', () => {
  async function withOffer(coins = 2 * INCENSE_PRICE) {
    const scene = await withSpawns();
    const { table, ash } = scene;
    const spawn = await chatUntilSpawn(table);
    const taken = await ash.press(spawn, rightGuess(spawn));
    await giveCoins(table, ash, coins);
    const before = await table.as(ash, coinsOf);
    const { message: offer } = await ash.press(taken.message, 'Incense');
    const light = async () => (await ash.press(offer, /Light/)).message;
    return { ...scene, offer, light, spent: async () => before - (await table.as(ash, coinsOf)) };
  }

  test('is paid for once, and brings its whole run for anybody, over a restart too', async () => {
    const { table, ash, misty, offer, light, spent } = await withOffer();
    const answers = await Promise.all([light(), light()]);
    const lit = answers.find((one) => !isPrivate(one));
    expect([isPrivate(offer), text(lit)]).toEqual([true, expect.stringContaining('Ash lit incense')]);
    expect(text(answers.find(isPrivate))).toContain('already burning');
    await table.restart();

    let [latest, caught] = [lit, 0];
    while (button(latest, /^Next/)) {
      const race = await Promise.all([ash, misty].map((player) => player.press(latest, /^Next/)));
      const [spawn, ...others] = race.map(({ message }) => message).filter((one) => !isPrivate(one));
      expect(others).toEqual([]);
      latest = (await misty.press(spawn, rightGuess(spawn))).message;
      caught++;
    }
    expect([caught, (await table.save(misty)).pokemon.length]).toEqual([SPAWNS_PER_INCENSE, SPAWNS_PER_INCENSE]);
    expect(text((await misty.press(lit, /^Next/)).message)).toContain('burnt out');
    expect(await spent()).toBe(INCENSE_PRICE);
  });

  test('goes on with a single chat message, or from one that everybody missed', async () => {
    const { table, ash, light } = await withOffer();
    await light();
    const first = await chatUntilSpawn(table, 1);
    expect(text(first)).toContain(`${SPAWNS_PER_INCENSE - 1} more`);
    const { message: miss } = await ash.press(first, wrongGuess(first));
    expect(text((await ash.press(miss, /^Next/)).message)).toContain('still out');
    table.world.pass(INCENSE_SPAWN_LIFE);
    const { message: second } = await ash.press(miss, /^Next/);
    expect([isPrivate(second), guesses(second).length]).toEqual([false, 3]);
  });

  test.each([
    ['too few coins', 'That takes', 10, () => {}],
    ['a missing permission', 'has none', undefined, ({ table, ash }) => table.discord.forbidChannel(ash.channelId)],
    ['no bot member', 'has none', undefined, ({ table }) => table.discord.changeGuild({ install: 'commands-only' })],
    [
      'spawns in another channel',
      'Try it in <#',
      undefined,
      ({ table }) => turnOnSpawns(table, { channelId: table.discord.channels.safari }),
    ],
  ])('with %s it is refused, and costs nothing', async (_, words, coins, mishap) => {
    const scene = await withOffer(coins);
    await mishap(scene);
    expect(text(await scene.light())).toContain(words);
    expect(await scene.spent()).toBe(0);
  });
});
