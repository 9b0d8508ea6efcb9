// What browsing a market of 100,000 listings costs the bot, against one of 1,000, in processor time.
import { openDatabase } from '../../src/store/open.ts';
import { BROWSING, bigMarket } from '../support/big-market.ts';
import { percentile, startRig } from './rig.ts';

const ROUNDS = 5;
const VISITS = 20;
const ROWS_PER_COMMIT = 2000;

function stockMarket(listings) {
  return async ({ databaseUrl }) => {
    const entries = [...(await bigMarket(listings, Date.now()))];
    const database = await openDatabase(databaseUrl);
    for (let at = 0; at < entries.length; at += ROWS_PER_COMMIT) {
      await database.commit({ writes: new Map(entries.slice(at, at + ROWS_PER_COMMIT)), reads: new Map(), locks: [] });
    }
    await database.close();
  };
}

async function cpuPerVisit(rig) {
  const before = await rig.usage();
  for (let visit = 0; visit < VISITS; visit++) {
    const player = rig.player(visit);
    let message;
    for (const step of Object.values(BROWSING)) ({ message } = await step(player, message));
  }
  return ((await rig.usage()).cpuMs - before.cpuMs) / VISITS;
}

/** The two markets take turns, and the first round only warms up. */
export async function marketCosts(newDatabase) {
  const sides = [];
  try {
    for (const listings of [100_000, 1000]) {
      const rig = await startRig({ prepare: stockMarket(listings), databaseUrl: await newDatabase() });
      sides.push({ rig, times: [] });
    }
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { rig, times } of sides) times.push(await cpuPerVisit(rig));
    }
  } finally {
    for (const { rig } of sides) await rig.stop();
  }
  const [measured, base] = sides.map(({ times }) => percentile(times.slice(1), 0.5));
  return [{ measure: 'Eight screens of a market of 100,000, against 1,000', measured, base, unit: 'ms', most: 2 }];
}
