// Fills a database before the bot starts on it.
import { between, pick, seededDice } from '../../src/engine/dice.ts';
import { play } from '../../src/game/play.ts';
import { openDatabase } from '../../src/store/open.ts';
import { givePokemon } from '../support/give.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';
import { trainerId } from './rig.ts';

/** Stores a trainer for each entry of `boxes`, holding that many Pokémon, all on the stand-in's server's leaderboard. */
export function stock(boxes) {
  return async ({ discord, databaseUrl }) => {
    const database = await openDatabase(databaseUrl);
    // Writes gather here and reach the disk in bulk, since 100,000 durable commits would take minutes.
    const rows = new Map();
    const game = { ...memoryGame(1, rows), now: Date.now };
    const dice = seededDice(1);
    for (const [index, held] of boxes.entries()) {
      const species = held > 1000 ? game.catalog.all : game.catalog.regions[0].species;
      const box = Array.from({ length: held }, () => ({
        number: pick(dice, species).number,
        cp: between(dice, 1, 3000),
        candies: 3,
      }));
      const visit = { ...visitBy(game, { id: trainerId(index), name: `Trainer ${index}` }), serverId: discord.guildId };
      await play(visit, (turn) => givePokemon(turn, box));
    }
    const entries = [...rows];
    for (let at = 0; at < entries.length; at += 2000) {
      await database.commit({ writes: new Map(entries.slice(at, at + 2000)), reads: new Map(), locks: [] });
    }
    await database.close();
  };
}
