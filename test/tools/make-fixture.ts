// Plays until every kind of record exists and every kind of activity is open, and keeps the database and the messages
// then on screen in test/fixtures/NAME. Run `npm run fixture NAME` once for each new storage format.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBot } from '../../src/cli/bot.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { packageRoot } from '../../src/content/files.ts';
import { play } from '../../src/game/play.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { givePokemon } from '../support/give.ts';
import { catchOne, guesses, offerGift } from '../support/moves.ts';
import { createPlayer } from '../support/player.ts';
import { perish, pressAll, setOut } from '../support/trail.ts';
import { seededWorld, visitBy } from '../support/world.ts';
import { burnIncense, playTheCast } from './fixture-cast.ts';

const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the fixture, as in: npm run fixture format-2');
const folder = join(packageRoot, 'test', 'fixtures', name);
// This fails if it is there already: a released fixture is never made again.
mkdirSync(folder);

const discord = await startStandIn();
const env = {
  DISCORD_API_URL: discord.apiUrl,
  DATABASE_URL: `sqlite://${folder}/game.sqlite`,
  SEARCH_COOLDOWN_SECONDS: '0',
  DOUBLE_TAP_MS: '0',
};
const world = seededWorld(1);
const bot = await startBot({ ...readSettings([env]), token: discord.token }, { world });
const table = {
  discord,
  world,
  game: bot.game,
  player: (options) => createPlayer(discord, options),
  as: (player, work) => play(visitBy(bot.game, player), work),
  give: (player, ...wanted) => table.as(player, (turn) => givePokemon(turn, wanted)),
  save: async (player) => JSON.parse((await player.command('account export')).message.files[0].data),
};
const cast = await playTheCast(table);
const people = ['Ash', 'Misty'].map((one, at) => ({ id: `10000000000000010${at}`, name: one, manager: at === 0 }));
const [ash, misty] = people.map((person) => createPlayer(discord, person));

const [gift] = await table.as(ash, (turn) =>
  givePokemon(turn, [
    { number: 133, candies: 20 },
    { number: 9, cp: 2000, shiny: true, favourite: true, nickname: 'Shelly ♀', powerUps: 2 },
    { number: 37, form: 'alola' },
  ]),
);
for (const player of [ash, misty, misty]) await catchOne(player);
await setOut(misty);
await perish(table, misty);
const settings = (await ash.command('settings')).message;
await ash.choose(settings, [discord.channels.general, discord.channels.safari], /Spawn channels/);
await burnIncense(table, table.player(cast.people[0]));
const spawn = () =>
  discord.messagesIn(discord.channels.general).find((one) => guesses(one)[0]?.custom_id.includes(':spawn:'));
for (let said = 0; !spawn(); said++) await sleep(20, [ash, misty][said % 2].say());

const opened = async (player, command, options, ...labels) =>
  pressAll(player, (await player.command(command, options)).message, ...labels);
await opened(misty, 'track', { species: 'Pidgey' }, 'Ping me if it spawns');
// It stores the summary of the box.
await ash.command('profile');
const duel = await pressAll(misty, await opened(ash, 'duel', { trainer: misty }), 'Accept', 'Attack');
const messages = {
  encounter: await opened(ash, 'search'),
  card: await opened(ash, 'pokemon', { pokemon: 'Shelly ♀' }),
  draft: await opened(misty, 'battle'),
  battle: await opened(ash, 'battle', { team: '1,2,3,4,5' }, 'Attack'),
  gym: await opened(ash, 'gym', {}, 'Challenge', 'Attack'),
  daily: await opened(ash, 'daily', {}, 'Attack'),
  trail: await setOut(ash),
  trade: (await offerGift(ash, misty, gift)).message,
  duel,
  spawn: spawn(),
  ...cast.messages,
};
const saves = [];
people.push(...cast.people);
for (const person of people) saves.push(await table.save(table.player(person)));
await bot.runUpkeep();

await bot.stop();
await discord.stop();
rmSync(join(folder, 'game.sqlite.lock'));
const withoutPictures = Object.entries(messages).map(([key, message]) => [key, { ...message, files: [] }]);
writeFileSync(
  join(folder, 'scene.json'),
  `${JSON.stringify({ people, saves, messages: Object.fromEntries(withoutPictures) })}\n`,
);
process.exit();
