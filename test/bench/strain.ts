// One heavy player, a bad spell at Discord or a great many servers must not spoil the game for the rest.

import { setTimeout as sleep } from 'node:timers/promises';
import { catchOne, guesses } from '../support/moves.ts';
import { middlingServer } from './middling-server.ts';
import { atRate, inParallel, startRig } from './rig.ts';
import { stock } from './stock.ts';

const SEARCHES_A_SECOND = 10;

/** Has new trainers search, numbered from `first`, and gives how many were shown no Pokémon or had to be deferred. */
async function countHindered(bot, first, seconds) {
  const outcomes = await atRate(SEARCHES_A_SECOND, seconds, (turn) => bot.player(first + turn).command('search'));
  const hindered = outcomes.filter(({ message, deferred }) => deferred || !message || guesses(message).length !== 3);
  const note = `of ${outcomes.length}; ${hindered.filter(({ deferred }) => deferred).length} of them deferred`;
  return { measured: hindered.length, unit: '', most: 0, note };
}

export async function heavyPlayer(newDatabase) {
  const bot = await startRig({ prepare: stock([50_000]), databaseUrl: await newDatabase() });
  const [others] = await Promise.all([
    countHindered(bot, 1, 12),
    atRate(30, 12, () => bot.player(0).command('caught', { sort: 'cp' })),
  ]);
  await bot.stop();
  return [{ measure: 'Others hindered while a full box is sorted 30 times a second', ...others }];
}

export async function badSpells(newDatabase) {
  const rows = [];
  for (const [trouble, spell] of [
    ['hang', 'hung answers'],
    ['rate-limit', '429s'],
  ]) {
    const bot = await startRig({ databaseUrl: await newDatabase() });
    bot.discord.stage({ answerTrouble: trouble });
    const troubled = atRate(20, 5, (turn) => bot.player(turn).command('search'));
    await sleep(5000);
    bot.discord.stage({ answerTrouble: undefined });
    const [others] = await Promise.all([countHindered(bot, 1000, 6), troubled]);
    await bot.stop();
    rows.push({ measure: `Players hindered in the six seconds after five of ${spell}`, ...others });
  }
  return rows;
}

async function peakMemory(servers, databaseUrl) {
  const bot = await startRig({ databaseUrl });
  for (let joined = 1; joined < servers; joined++) {
    bot.discord.sendEvent('GUILD_CREATE', middlingServer());
    // An answer shows that the bot has caught up.
    if (joined % 100 === 0) await bot.player(0).command('help');
  }
  const sizes = [];
  await inParallel(20, 10_000, async (_, turn) => {
    await catchOne(bot.player(turn));
    if (turn % 50 === 0) sizes.push((await bot.usage()).rssMb);
  });
  await bot.stop();
  return { measured: Math.max(...sizes), unit: 'MB' };
}

export async function manyServers(newDatabase) {
  const measure = 'Peak memory over 20,000 interactions';
  return [
    { measure: `${measure}, with one server`, ...(await peakMemory(1, await newDatabase())), most: 200 },
    { measure: `${measure}, with 2,500`, ...(await peakMemory(2500, await newDatabase())), most: 300 },
  ];
}
