import { vi } from 'vitest';
import { MOST_CHANNELS } from '../../src/engine/server/server.ts';
import { guesses, rightGuess, wrongGuess } from '../support/moves.ts';

// A menu takes two taps to choose from, so a double tap cannot. Trying again a second time does no more than the first.
export const instantWrites = ['settings:play', 'settings:spawn', 'settings:rate', 'settings:retry'];

const LONG_NAME = 'Professor Maximiliana Wintergrün';

const channels = ['general', ...Array.from({ length: MOST_CHANNELS }, (_, at) => `wild-pokemon-spawns-${at}`)];
const manyChannels = { standIn: { guilds: [{ name: 'Pallet Town', channels }] } };

export const options = { 'settings with every problem': manyChannels, 'settings with no bot member': manyChannels };

async function fullSettings(table, mishap) {
  const player = table.player({ manager: true });
  const [, ...chosen] = Object.values(table.discord.channels);
  const { message } = await player.command('settings');
  await player.choose(message, chosen, /Game channels/);
  await player.choose(message, chosen, /Spawn channels/);
  await player.choose(message, ['private'], /Who sees/);
  mishap(chosen);
  return { player, message: (await player.command('settings')).message };
}

async function spawn(table) {
  const player = table.player({ name: LONG_NAME, manager: true });
  const { message } = await player.command('settings');
  await player.choose(message, [player.channelId], /Spawn channels/);
  for (let speaker = 0; speaker < 15; speaker++) table.player().say();
  const posted = () => table.discord.messages().find((one) => guesses(one).length > 0);
  return { player, message: await vi.waitUntil(posted, { timeout: 10_000 }) };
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
  'a spawn': spawn,
  'a spawn taken': (table) => guessed(table, rightGuess),
  'a spawn missed': (table) => guessed(table, wrongGuess),

  async 'a full leaderboard'(table) {
    const players = Array.from({ length: 11 }, () => table.player({ name: LONG_NAME }));
    for (const [at, player] of players.entries()) {
      await table.as(player, async ({ trainer }) => Object.assign(trainer, { trailBest: 12_000 - at }));
      await player.command('leaderboard');
    }
    return { player: players[4], message: (await players[4].command('leaderboard', { board: 'trail' })).message };
  },
};
