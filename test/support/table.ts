// The real bot, in this process, on its own stand-in and SQLite file, with a clock and dice that a test controls.

import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/cli/bot.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { once } from '../../src/content/once.ts';
import { play } from '../../src/game/play.ts';
import { createLog } from '../../src/log.ts';
import { createPainter } from '../../src/pictures/painter.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { bundledPack } from '../../src/setup.ts';
import { packsFolder as packsInPlay } from './content.ts';
import { givePokemon } from './give.ts';
import { createPlayer } from './player.ts';
import { inEnglishAlone } from './registration.ts';
import { isRelease } from './release.ts';
import { withStandIn } from './stand-ins.ts';
import { seededWorld, visitBy } from './world.ts';

/** Where Linux keeps files in memory, so that a table's commits wait for no disk. */
const QUICK_FOLDER = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

/** Tables draw many of the same pictures, so those without packs share what has been drawn. */
const bundledPainter = once(() => createPainter(bundledPack().content.sprites));

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'tallgrass-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * `species` is the text of an owner's file; `parts` go to `startBot`. The test fails if Discord would have refused
 * anything, or if the bot logged an error, unless `expectErrors` is set. The bundled commands' translations are the
 * same at every table, so they are registered only for a release or with `translatesCommands`.
 */
export async function openTable({
  seed = 1,
  species,
  packsFolder = packsInPlay,
  env,
  parts,
  standIn,
  folder = scratchFolder(QUICK_FOLDER),
  expectErrors,
  translatesCommands = isRelease || Boolean(packsFolder || parts?.packs),
} = {}) {
  const discord = await startStandIn(standIn);
  const world = seededWorld(seed);
  const logs = [];
  const log = createLog('info', [discord.token], { write: (line) => logs.push(JSON.parse(line)) });
  const databasePath = join(folder, 'game.sqlite');
  const defaults = {
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: `sqlite://${databasePath}`,
    SEARCH_COOLDOWN_SECONDS: '0',
    DOUBLE_TAP_MS: '0',
  };
  let bot;

  const table = {
    discord,
    world,
    logs,
    databasePath,
    databaseUrl: env?.DATABASE_URL ?? defaults.DATABASE_URL,
    get game() {
      return bot.game;
    },
    runUpkeep: () => bot.runUpkeep(),
    player: (options) => createPlayer(discord, options),
    async stop() {
      await bot?.stop();
      bot = undefined;
    },
    /** Pass `{ species }` to come back with another file, or `{}` for the bundled species. */
    async restart(next = { species }) {
      await table.stop();
      const file = next.species === undefined ? undefined : join(folder, 'species.txt');
      if (file) writeFileSync(file, next.species);
      const settings = { ...readSettings([defaults, env ?? {}], file), packsFolder, token: discord.token };
      const paint = packsFolder || parts?.packs ? undefined : bundledPainter();
      // A busy machine must not pass for a slow line, on which every picture is deferred.
      const start = () => startBot(settings, { world, log, slowUploadMs: 60_000, paint, ...parts });
      bot = await (translatesCommands ? start() : inEnglishAlone(start));
    },
    /** Restarts with these settings as well. */
    restartWith(settings) {
      Object.assign(defaults, settings);
      return table.restart();
    },
    /** Runs `work(turn)` as a move by this player, to set a scene or look behind one. */
    as: (player, work) => play(visitBy(bot.game, player), work),
    give: (player, ...wanted) => table.as(player, (turn) => givePokemon(turn, wanted.map(withStandIn))),
    /** What /account export gives this player. */
    save: async (player) => JSON.parse((await player.command('account export')).message.files[0].data),
  };

  onTestFinished(async () => {
    await table.stop();
    await discord.stop();
    expect(discord.faults).toEqual([]);
    if (!expectErrors) expect(logs.filter(({ level }) => level === 'error')).toEqual([]);
  });
  await table.restart();
  return table;
}

/** A table with one player, who holds these Pokémon. */
export async function withBox(...pokemon) {
  const table = await openTable();
  const ash = table.player({ name: 'Ash' });
  return { table, ash, ids: await table.give(ash, ...pokemon) };
}

/** A table with two players, who each hold these Pokémon. */
export async function withPair(ashHolds, mistyHolds) {
  const { table, ash, ids } = await withBox(...ashHolds);
  const misty = table.player({ name: 'Misty' });
  return { table, ash, misty, ashIds: ids, mistyIds: await table.give(misty, ...mistyHolds) };
}
