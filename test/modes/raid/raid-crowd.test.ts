import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { bytesIn, watched } from '../../support/crowds.ts';
import { guesses } from '../../support/moves.ts';
import { text } from '../../support/player.ts';
import { changeRaid, eachMoves, isWon, startRaid, storedRaid } from '../../support/raids.ts';
import { openTable } from '../../support/table.ts';

/** Slow enough that most of the crowd waits for longer than the router lets anybody wait for a slot. */
const COMMIT_MS = 8;

test('200 presses at once all count, nobody else is refused, and no commit grows with the party', async () => {
  let seen;
  let commitMs = COMMIT_MS;
  function wrapDatabase(database) {
    const slow = { ...database, commit: (changes) => sleep(commitMs).then(() => database.commit(changes)) };
    const watch = watched(slow);
    seen = watch.seen;
    return watch.database;
  }
  const table = await openTable({ parts: { wrapDatabase } });
  // The start has stored the list of species.
  seen.commits.length = 0;
  const crowd = Array.from({ length: 200 }, () => table.player());
  const message = await startRaid(crowd[0]);

  const pressing = Promise.all(crowd.map((player) => player.press(message, 'Set up')));
  const { message: bystanders } = await table.player().command('search');
  expect(guesses(bystanders)).toHaveLength(3);
  await pressing;
  const raid = await storedRaid(table);
  expect(raid).toMatchObject({ step: 200, members: 200 });
  // Everybody has borrowed the same Pokémon, and made the same move.
  expect(raid.boss.fullHealth - raid.boss.health).toBe(200 * raid.deeds[0].damage);

  commitMs = 0;
  await changeRaid(table, ({ boss }) => Object.assign(boss, { health: 1 }));
  const victory = await eachMoves([crowd[0]], (await crowd[0].command('raid')).message);
  expect(isWon(victory)).toBe(true);
  expect(text(victory)).toContain('200 trainers');
  expect(Math.max(...seen.commits.map(bytesIn))).toBeLessThan(3000);
});

test('a crowd that waits long for the slots is not told that the bot is busy', async () => {
  const wrapDatabase = (database) => ({ ...database, read: (keys) => sleep(10).then(() => database.read(keys)) });
  const table = await openTable({ parts: { wrapDatabase, queue: { running: 1, waiting: 20, longestWaitMs: 1 } } });
  const crowd = Array.from({ length: 10 }, () => table.player());
  const message = await startRaid(crowd[0]);
  await Promise.all(crowd.map((player) => player.press(message, 'Set up')));
  expect(await storedRaid(table)).toMatchObject({ step: 10, members: 10 });
});
