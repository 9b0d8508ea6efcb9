// Several trainers play every game at once through the real client, while the store fails and the bot restarts.

import { routes } from '../../commands/index.ts';
import { MINUTE } from '../../src/engine/calendar.ts';
import { between, chance, pick, seededDice, shuffled } from '../../src/engine/dice.ts';
import { giveItem } from '../../src/game/shop/bag.ts';
import { earnCoins } from '../../src/game/shop/coins.ts';
import { parseControl } from '../../src/screens/control-id.ts';
import { challenge, giveBadges, KANTO_WINNERS } from '../support/leagues.ts';
import { guesses, pressAll } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';
import { COIN_EVENTS } from './coin-ledger.ts';
import { COMPANY_EVENTS, stageParty, stageSale } from './company-ledger.ts';
import { FIGHT_EVENTS } from './fight-ledger.ts';
import { controlsOn } from './gestures.ts';
import { createGiver, GIFT_EVENTS } from './gift-ledger.ts';
import { GOAL_EVENTS } from './goals-ledger.ts';
import { createLedger } from './ledger.ts';
import { MARKET_EVENTS, stockMarket } from './market-ledger.ts';
import { createModerator } from './moderator.ts';
import { createPresser } from './presser.ts';
import { RAID_EVENTS } from './raid-ledger.ts';
import { rally } from './rally.ts';
import { lightIncenseAndPost, SERVER_EVENTS } from './server-ledger.ts';

const INJECTED = 'an injected failure';
const FEATURES = [
  ...routes.commands.filter(({ anywhere }) => !anywhere).map(({ definition }) => definition.name),
  'spawn',
  'showcase',
];
const EVENTS = [
  'caught',
  'sent',
  'undone',
  'undoneInBulk',
  'spent',
  'paid',
  'traded',
  'duelled',
  'deleted',
  ...COIN_EVENTS,
  ...SERVER_EVENTS,
  ...FIGHT_EVENTS,
  ...GOAL_EVENTS,
  ...GIFT_EVENTS,
  ...RAID_EVENTS,
  ...COMPANY_EVENTS,
];

/** Fails before or after the real call, or not at all. */
function flaky(weather, call) {
  return async (argument) => {
    if (chance(weather.dice, weather.failures)) throw new Error(INJECTED);
    const result = await call(argument);
    if (chance(weather.dice, weather.failures)) throw new Error(INJECTED);
    return result;
  };
}

function wrapper(weather, ledger, torn) {
  return (database) => {
    const write = flaky(weather, database.commit);
    async function oneByOne(commit) {
      for (const entry of commit.writes) await write({ ...commit, writes: new Map([entry]) });
      return true;
    }
    async function commit(changes) {
      try {
        return await (torn ? oneByOne : write)(changes);
      } finally {
        const keys = [...changes.writes.keys()];
        if (keys.length > 0) ledger.observe(keys, await database.read(keys));
      }
    }
    return { ...database, read: flaky(weather, database.read), commit };
  };
}

/** Whatever a screen's controls name, an activity at a step or a Pokémon, must have been saved before it was shown. */
function checkShown({ message, silent }, { saved, violations }) {
  if (silent) violations.push('an interaction went unanswered');
  for (const { custom_id } of message ? controlsOn(message) : []) {
    const { feature, activity, step } = parseControl(custom_id);
    const named = activity.startsWith('_');
    if (named && !(saved.get(activity) >= (feature === 'pokemon' ? 0 : step)))
      violations.push(`shown but not saved: ${text(message)}`);
  }
}

/** `sabotage` takes out the `locks` or the `atomicity`, to show that the checks can fail. It stops at the first violation. */
export async function runChaos({ seed, bursts, species, sabotage }) {
  const dice = seededDice(seed);
  const weather = { dice: seededDice(seed + 1), failures: 0 };
  const ledger = createLedger(() => table.game);
  const noLocks = { tryTake: () => true, take: async () => {}, release() {} };
  const parts = {
    wrapDatabase: wrapper(weather, ledger, sabotage === 'atomicity'),
    locks: sabotage === 'locks' ? noLocks : undefined,
  };
  const table = await openTable({ seed, species, parts, expectErrors: true });
  const { discord } = table;
  const players = ['*', '_', '@', '|'].map((mark, at) =>
    table.player({ name: mark.repeat(32), manager: at === 0, id: `1844674407370955161${at}` }),
  );

  async function stock(player) {
    const one = () => ({
      number: pick(dice, table.game.catalog.all).number,
      cp: between(dice, 1000, 3000),
      candies: 12,
      nickname: '*'.repeat(20),
      ...(chance(dice, 0.2) && { shiny: true }),
    });
    // A bulk transfer spares the nicknamed, so it needs some duplicates that have no nickname.
    const duplicate = () => ({ number: table.game.catalog.all[0].number, cp: between(dice, 10, 900) });
    await table.give(player, ...Array.from({ length: 60 }, one), ...Array.from({ length: 8 }, duplicate));
    await table.as(player, (turn) => earnCoins(turn, 'gift', 1000));
    await table.as(player, (turn) => giveItem(turn, 'lure'));
  }
  for (const player of players) await stock(player);
  await stockMarket(table, players);
  // Random presses would seldom reach a second league, and never a champion.
  const { all, byNumber } = table.game.catalog;
  await table.give(
    players[1],
    ...KANTO_WINNERS.map((one, at) => (byNumber.has(one.number) ? one : { ...one, number: all[at].number })),
  );
  await giveBadges(table, players[1], 'Kanto', 8);
  await table.give(players[2], ...all.slice(151, 200).map(({ number }) => ({ number, cp: 2000 })));
  await table.give(players[3], { number: all[1].number, shiny: true, nickname: 'Glitter' });
  const settings = (await players[0].command('settings')).message;
  await players[0].choose(settings, [discord.channels.general], /Spawn channels/);
  await players[0].choose(settings, ['often'], /How often/);

  const presser = createPresser(dice, discord, players, (outcome) => checkShown(outcome, ledger));
  const moderator = createModerator(seededDice(seed + 2), table, players, ledger);
  const giveSomething = createGiver(seededDice(seed + 3), table, players);
  async function bringOutSpawn() {
    for (let said = 0; said < 6; said++) players[said % 2].say();
    await players[0].command('help');
    const spawn = discord
      .messagesIn(discord.channels.general)
      .findLast((one) => guesses(one)[0]?.custom_id.includes(':spawn:'));
    if (spawn) presser.turnTo(spawn);
  }
  /** Sets up, with no failures, what blind pressing seldom reaches, and leaves the rest of it to the pressers. */
  async function bringOut(stage) {
    const { failures } = weather;
    weather.failures = 0;
    const message = await stage(table, shuffled(dice, players));
    weather.failures = failures;
    if (message) presser.turnTo(message, 10);
  }
  async function restart() {
    await table.stop();
    const stored = new Map(
      (await rowsOf(table.databasePath)).map(({ key, value }) => [key, JSON.stringify(JSON.parse(value).value)]),
    );
    const differs = ([key, value]) => stored.get(key) !== JSON.stringify(value);
    if (stored.size !== ledger.records.size || [...ledger.records].some(differs))
      ledger.violations.push('a restart lost something');
    await table.restart();
  }

  /** Players take listings back faster than they make them, which would leave buyers nothing to race for. */
  async function restockMarket() {
    const { failures } = weather;
    weather.failures = 0;
    ledger.auditing = false;
    await stockMarket(table, players);
    ledger.auditing = true;
    weather.failures = failures;
  }

  // A run that reached little would prove little, so it goes on until it has seen everything.
  const unreached = () => [
    ...FEATURES.filter((name) => !presser.used.has(name)),
    ...[...EVENTS, ...MARKET_EVENTS].filter((event) => !ledger.tally[event]),
  ];
  const goesOn = (burst) => ledger.violations.length === 0 && burst <= bursts * (unreached().length > 0 ? 10 : 1);

  ledger.auditing = true;
  const firstSpawn = await lightIncenseAndPost(players[3], 'Glitter');
  // One of the three numbers is right.
  for (const [at, guess] of guesses(firstSpawn).entries()) await players[at].press(firstSpawn, guess);
  const final = await pressAll(players[1], (await players[1].command('gym')).message, /Best team/);
  presser.turnTo(await challenge(players[1], final));
  weather.failures = 0.01;
  for (let burst = 1; goesOn(burst); burst++) {
    table.world.pass(chance(dice, 0.005) ? 300 * MINUTE : 2000);
    if (chance(dice, 0.01)) discord.loseNextCallback();
    if (burst % 25 === 0) await giveSomething();
    if (burst % 60 === 0) await bringOutSpawn();
    if (burst % 200 === 100) await rally(dice, table, players, presser, (outcome) => checkShown(outcome, ledger));
    if (burst % 120 === 30) await bringOut(stageParty);
    if (burst % 120 === 90) await bringOut(stageSale);
    if (burst % 150 === 0) await restart();
    if (burst % 300 === 0) await restockMarket();
    const moderating = burst % 10 === 0 && moderator.act();
    await Promise.all([moderating, ...Array.from({ length: pick(dice, [1, 1, 2, 3]) }, presser.act).flat()]);
  }
  weather.failures = 0;
  // This takes up a lost callback that may still be staged.
  await players[0].command('help');
  await moderator.finish();

  const bugs = table.logs.filter(({ level, err }) => level === 'error' && (err.cause ?? err).message !== INJECTED);
  return {
    table,
    players,
    ledger,
    bugs,
    unreached: unreached(),
    injected: table.logs.filter(({ level }) => level === 'error').length,
  };
}
