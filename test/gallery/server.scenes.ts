import { expect, vi } from 'vitest';
import { MOST_CHANNELS } from '../../src/engine/server/server.ts';
import { manageSettings } from '../../src/game/server/settings.ts';
import { giveCoins } from '../support/give.ts';
import { rightGuess, wrongGuess } from '../support/moves.ts';
import { isPrivate } from '../support/player.ts';
import { chatUntilSpawn, turnOnSpawns } from '../support/spawns.ts';
import { visitBy } from '../support/world.ts';

const LONG_NAME = 'Professor Maximiliana Wintergrün';

const channels = ['general', ...Array.from({ length: MOST_CHANNELS }, (_, at) => `wild-pokemon-spawns-${at}`)];
const manyChannels = { standIn: { guilds: [{ name: 'Pallet Town', channels }] } };

export const options = { 'settings with every problem': manyChannels, 'settings with no bot member': manyChannels };

async function fullSettings(table, mishap) {
  const player = table.player({ manager: true });
  const [, ...chosen] = Object.values(table.discord.channels);
  // No gesture chooses them, since one that picks a deleted channel could not be made again in another language.
  const visit = { ...visitBy(table.game, player), serverId: table.discord.guildId, manager: true };
  await manageSettings(visit, { playChannels: chosen, spawnChannels: chosen, replies: 'mixed' });
  mishap(chosen);
  return { player, message: (await player.command('settings')).message };
}

async function spawn(table) {
  const player = table.player({ name: LONG_NAME });
  await turnOnSpawns(table, player);
  return { player, message: await chatUntilSpawn(table) };
}

async function moreSettings(table) {
  const { manager, more } = await turnOnSpawns(table, table.player());
  const regions = table.game.catalog.regions.map(({ name }) => name);
  await manager.choose(more, regions, /Regions/);
  const { message } = await manager.choose(more, [table.discord.guilds[0].roles[0].id], /Role/);
  return { player: manager, message };
}

async function pressOn(scene, label) {
  const { player, message } = await scene;
  return { player, message: (await player.press(message, label)).message };
}

async function incenseOffer(table) {
  const scene = await guessed(table, rightGuess);
  await giveCoins(table, scene.player, 12_000);
  return pressOn(scene, 'Incense');
}

async function incenseLit(table) {
  const { player, message: offer } = await incenseOffer(table);
  const { followUps } = await player.press(offer, /^Buy/);
  const announcement = await vi.waitUntil(() => followUps.find((one) => !isPrivate(one)), {
    interval: 2,
    timeout: 30_000,
  });
  return { player, message: announcement };
}

async function rareSpawnOfIncense(table) {
  const { player } = await incenseLit(table);
  await moreSettings(table);
  // Every spawn is then a shiny, which is worth a ping.
  const { content } = table.game;
  table.game.content = { ...content, rules: { ...content.rules, shinyOdds: 1 } };
  const message = await chatUntilSpawn(table);
  expect(message.pinged).toHaveLength(1);
  return { player, message };
}

async function guessedWithIncense(table, guessOn) {
  const scene = await pressOn(incenseLit(table), /^Next/);
  return pressOn(scene, guessOn(scene.message));
}

async function guessed(table, guessOn) {
  const { player, message } = await spawn(table);
  return { player, message: (await player.press(message, guessOn(message))).message };
}

export const scenes = {
  'settings with every problem': (table) =>
    fullSettings(table, ([deleted, ...forbidden]) => {
      table.discord.deleteChannel(deleted);
      for (const id of forbidden) table.discord.forbidChannel(id);
    }),
  'settings with no bot member': (table) =>
    fullSettings(table, () => table.discord.changeGuild({ install: 'commands-only' })),
  'more settings': moreSettings,
  'the offer of incense': incenseOffer,
  'incense lit': incenseLit,
  'incense bought': (table) => pressOn(incenseOffer(table), /^Buy/),
  'a rare spawn of incense': rareSpawnOfIncense,
  'a spawn of incense taken': (table) => guessedWithIncense(table, rightGuess),
  'a spawn of incense missed': (table) => guessedWithIncense(table, wrongGuess),
  'a spawn': spawn,
  'a spawn taken': (table) => guessed(table, rightGuess),
  'a spawn missed': (table) => guessed(table, wrongGuess),

  async 'a full weekly leaderboard'(table) {
    const players = Array.from({ length: 11 }, () => table.player({ name: LONG_NAME }));
    for (const [at, player] of players.entries()) {
      await table.give(player, ...Array.from({ length: 12 - at }, (_, place) => ({ number: place + 1 })));
      await player.command('leaderboard');
    }
    const { message } = await players[4].command('leaderboard', { board: 'week-species' });
    return { player: players[4], message };
  },

  async 'a full leaderboard'(table) {
    const players = Array.from({ length: 11 }, () => table.player({ name: LONG_NAME }));
    for (const [at, player] of players.entries()) {
      await table.as(player, async ({ trainer }) => Object.assign(trainer, { trailBest: 12_000 - at }));
      await player.command('leaderboard');
    }
    return { player: players[4], message: (await players[4].command('leaderboard', { board: 'trail' })).message };
  },
};
