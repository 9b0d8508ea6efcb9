import { describe, expect, test, vi } from 'vitest';
import { INCENSE_SPAWN_LIFE, SPAWNS_PER_INCENSE } from '../../src/engine/server/incense.ts';
import { SPAWN_LIFE } from '../../src/engine/server/server.ts';
import { coinsOf, spendCoins } from '../../src/game/coins/coins.ts';
import { rules } from '../support/content.ts';
import { damage } from '../support/damage.ts';
import { giveCoins } from '../support/give.ts';
import { guesses, numberOn, rightGuess, wrongGuess } from '../support/moves.ts';
import { button, isPrivate, text } from '../support/player.ts';
import { chatUntilSpawn, turnOnSpawns } from '../support/spawns.ts';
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

test("the winner of a spawn, and not one who missed, is on the week's board of spawns", async () => {
  const { table, ash, misty } = await withSpawns();
  const spawn = await chatUntilSpawn(table);
  await ash.press(spawn, wrongGuess(spawn));
  await misty.press(spawn, rightGuess(spawn));
  const { message } = await ash.command('leaderboard', { board: 'week-spawns' });
  expect(text(message)).toMatch(/🥇 Misty · 1 caught\n\nBe first/);
  expect((await table.save(misty)).boardScores.week).toMatchObject({ spawns: 1, species: 1 });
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
  async function withOffer(options) {
    const scene = await withSpawns(options);
    const { table, ash } = scene;
    const spawn = await chatUntilSpawn(table);
    const taken = await ash.press(spawn, rightGuess(spawn));
    await giveCoins(table, ash, 2 * rules.prices.incense);
    const before = await table.as(ash, coinsOf);
    const { message: offer } = await ash.press(taken.message, 'Incense');
    async function light() {
      const { message, followUps } = await ash.press(offer, /^Buy/);
      if (!text(message).includes('Your incense')) return message;
      return vi.waitUntil(() => followUps.find((one) => !isPrivate(one)), { timeout: 10_000 });
    }
    return { ...scene, offer, light, spent: async () => before - (await table.as(ash, coinsOf)) };
  }

  test("a late guess leaves a catch's announcement standing after the next spawn has come", async () => {
    const { table, ash, misty, light } = await withOffer();
    const { message: spawn } = await ash.press(await light(), /^Next/);
    const asMistySeesIt = structuredClone(spawn);
    const { message: taken } = await ash.press(spawn, rightGuess(spawn));
    const announcement = text(taken);
    await ash.press(taken, /^Next/);
    const { message } = await misty.press(asMistySeesIt, rightGuess(asMistySeesIt));
    expect([isPrivate(message), text(message)]).toEqual([true, expect.stringContaining('Too late')]);
    expect(text(table.discord.messages().find(({ id }) => id === spawn.id))).toBe(announcement);
  });

  test('burns on when its record cannot be read', async () => {
    const { table, light } = await withOffer({ expectErrors: true });
    await light();
    await damage(table, 'incense:%');
    const spawn = await chatUntilSpawn(table);
    expect(text(spawn)).toMatch(new RegExp(`ncense.*\\b${SPAWNS_PER_INCENSE - 1}\\b`));
  });

  test('is paid for once, and brings its whole run for anybody, over a restart too', async () => {
    const { table, ash, misty, offer, light, spent } = await withOffer();
    const answers = await Promise.all([light(), light()]);
    const lit = answers.find((one) => !isPrivate(one));
    expect([isPrivate(offer), text(lit)]).toEqual([true, expect.stringContaining('Ash lit incense')]);
    expect(text(answers.find(isPrivate))).toContain('already burning');
    expect(
      button(
        table.discord.messages().find(({ id }) => id === offer.id),
        /^Buy/,
      ),
    ).toBeUndefined();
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
    expect(text(await light()), 'the old offer').toContain('spent nothing');
    expect(await spent()).toBe(rules.prices.incense);
  });

  test('brings a spawn with each message after a restart', async () => {
    const { table, light } = await withOffer();
    await light();
    await table.restart();
    expect(text(await chatUntilSpawn(table, 1))).toMatch(/incense/i);
  });

  test('is not lit for one who has spent their coins since the offer', async () => {
    const { table, ash, light } = await withOffer();
    await table.as(ash, async (turn) => spendCoins(turn, 'shop', await coinsOf(turn)));
    expect(text(await light())).toContain('That takes');
    expect(text(await chatUntilSpawn(table))).not.toContain('incense');
  });

  test('is in the shop, which offers it only where spawns come', async () => {
    const { table, ash } = await withSpawns();
    const opened = async (place) => {
      const { message: shop } = await ash.in(place).command('shop');
      return text((await ash.press(shop, 'Incense')).message);
    };
    expect(await opened('server')).toContain('to this channel');
    expect(await opened(table.discord.channels.safari)).toContain(`Try it in <#${ash.channelId}>`);
    expect(await opened('dm')).toContain('works in a server');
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
    ['a missing permission', 'has none', ({ table, ash }) => table.discord.forbidChannel(ash.channelId)],
    ['no bot member', 'has none', ({ table }) => table.discord.changeGuild({ install: 'commands-only' })],
    [
      'spawns in another channel',
      'Try it in <#',
      ({ table }) => turnOnSpawns(table, { channelId: table.discord.channels.safari }),
    ],
  ])('with %s it is refused, and costs nothing', async (_, words, mishap) => {
    const scene = await withOffer();
    await mishap(scene);
    expect(text(await scene.light())).toContain(words);
    expect(await scene.spent()).toBe(0);
  });
});
