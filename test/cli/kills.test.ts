// `npm test` kills the bot a few times, and `npm run test:release` a hundred.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { contents } from '../store/suite.ts';
import { isRelease } from '../support/release.ts';
import { gatherCrowd } from './crowd.ts';
import { openMachine } from './running.ts';

const KILLS = isRelease ? 100 : 2;

it(`loses nothing that was shown over ${KILLS} kills during catches and trades`, {
  timeout: KILLS * 45_000,
}, async () => {
  const { databaseUrl, start, player } = await openMachine();
  const crowd = gatherCrowd(player, 2);
  const rounds = [];
  let bot = await start();
  let held = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const stopPlay = crowd.play();
    await Promise.all([crowd.next('caught'), crowd.next('traded')]);
    await crowd.next(kill % 2 ? 'guess' : 'accept');
    // Anywhere from before that press arrives until after it is saved.
    await sleep(Math.random() * 30);
    const killed = bot.stop('SIGKILL');
    rounds.push(stopPlay());
    await killed;
    expect(bot.logs().filter(({ level }) => level === 'error')).toEqual([]);
    bot = await start();
    held = await crowd.audit();
  }
  await Promise.all(rounds);
  // A scan begins with SQLite's own check of the file.
  expect(await contents(databaseUrl)).not.toEqual({});
  const { catches, trades } = crowd.shown;
  console.log(`${KILLS} kills: ${catches} catches and ${trades} trades were shown, and ${held} catches saved.`);
});
