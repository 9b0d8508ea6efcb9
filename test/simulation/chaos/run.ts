// Several trainers play every game at once through the real client, while the store fails and the bot restarts.

import { MINUTE } from '../../../src/engine/calendar.ts';
import { chance, pick, seededDice, shuffled } from '../../../src/engine/dice.ts';
import { routesOf } from '../../../src/routes.ts';
import { createSetup } from '../../../src/setup.ts';
import { content } from '../../support/content.ts';
import { openTable } from '../../support/table.ts';
import { gatherCast } from './cast.ts';
import { checkFile, checkShown } from './checks.ts';
import { ERRANDS, STORM_ERRANDS } from './errands/errands.ts';
import { faultyDatabase, isInjected } from './faulty-database.ts';
import { createHands, findControls } from './hands.ts';
import { leaveEverything } from './leaving.ts';
import { createLedger } from './ledger/ledger.ts';
import { createModerator } from './moderator.ts';
import { createPresser } from './presser.ts';

const routes = routesOf(createSetup(content));
const FAILURES = 0.01;
/** How many bursts of random gestures there are from each of these to the next. */
const EVERY = { moderation: 10, errand: 8, chat: 60, restart: 150 };
const NO_LOCKS = { tryTake: () => true, take: async () => {}, release() {} };
/** The others are for the host and the moderator. */
const PLAYERS_COMMANDS = routes.commands.filter(({ power }) => !power).map(({ definition }) => definition.name);

/**
 * `locales` has the Discord language of the `server` and those of its four `players`. `sabotage` takes out the `locks`
 * or the `atomicity`, to show that the checks can fail. The run plays on until the ledger finds a violation that
 * matches `stopAt`. `faultsIn` is one more check of each answer.
 */
export async function openChaos({ seed, species, locales, sabotage, stopAt = /./, faultsIn = (_outcome) => [] }) {
  const dice = seededDice(seed);
  const weather = { dice: seededDice(seed + 1), failures: 0 };
  const ledger = createLedger(() => table.game);
  const parts = {
    wrapDatabase: (database) => faultyDatabase(database, weather, ledger, sabotage === 'atomicity'),
    locks: sabotage === 'locks' ? NO_LOCKS : undefined,
  };
  const table = await openTable({ seed, species, parts, expectErrors: true });
  const { discord, world } = table;
  if (locales) discord.changeGuild({ locale: locales.server });
  const cast = await gatherCast(dice, table, locales?.players ?? []);
  const { players } = cast;
  ledger.auditing = true;

  function onOutcome(outcome) {
    checkShown(ledger, outcome);
    ledger.violations.push(...faultsIn(outcome));
  }
  const presser = createPresser(dice, discord, players, ledger, onOutcome);
  const moderator = createModerator(dice, table, players);
  const errors = () => table.logs.filter(({ level }) => level === 'error');
  const failuresMet = () => errors().length;
  const hasStopped = () => ledger.violations.some((violation) => stopAt.test(violation));

  function sceneWith(company) {
    const hands = createHands(dice, table, { ...company, failuresMet });
    return { ...cast, hands, dice, table, ledger, catalog: table.game.catalog };
  }
  const alone = sceneWith({ onOutcome, crowd: () => [] });
  const inCrowd = sceneWith({ onOutcome: presser.notice, crowd: () => (chance(dice, 0.25) ? presser.act() : []) });

  /** Random presses on the settings may have shut the game out of the players' channel. */
  async function allowEveryChannel({ hands, manager }) {
    if (!ledger.records.get(`settings:${discord.guildId}`)?.playChannels.length) return;
    await hands.tap(manager, await hands.command(manager, 'settings'), 'settings:play', []);
  }

  async function chatUpSpawn() {
    for (let said = 0; said < 6; said++) players[said % 2].say();
    // Its answer comes after the bot has heard the chat.
    await players[0].command('help');
    const isSpawn = (message) => findControls(players[0], [message], 'spawn:guess').length > 0;
    const spawn = discord.messagesIn(discord.channels.general).findLast(isSpawn);
    if (spawn) presser.turnTo(spawn);
  }

  async function restart() {
    await table.stop();
    await checkFile(ledger, table.databasePath);
    // A start whose database fails is refused, so the weather waits for it.
    const { failures } = weather;
    weather.failures = 0;
    await table.restart();
    weather.failures = failures;
  }

  async function playBurst(burst) {
    world.pass(chance(dice, 0.005) ? 300 * MINUTE : 2000);
    if (chance(dice, 0.01)) discord.stage({ loseCallback: true });
    if (burst % EVERY.chat === 0) await chatUpSpawn();
    if (burst % EVERY.restart === 0) await restart();
    const gestures = Array.from({ length: pick(dice, [1, 1, 2, 3]) }, presser.act).flat();
    if (burst % EVERY.moderation === 0) gestures.push(moderator.act());
    await Promise.all(gestures);
  }

  // A species file has no pictures.
  const reachable = ERRANDS.filter(({ needsPictures }) => !(species && needsPictures));
  return {
    ledger,
    /** The errors that the bot logged and the run did not cause. */
    bugs: () => errors().filter(({ err }) => !err || !isInjected(err)),
    failuresMet,
    unseenEvents: () => reachable.flatMap(({ reaches }) => reaches).filter((event) => !ledger.tally[event]),
    untypedCommands: () => PLAYERS_COMMANDS.filter((name) => !presser.typed.has(name)),

    /** Every errand once, with double taps and races but nothing else in its way. */
    async playCalm() {
      for (const errand of ERRANDS) {
        await errand.run(alone, players);
        if (hasStopped()) return;
      }
    },

    /** Random gestures, and among them rounds of every errand, while anything may fail. */
    async playStorm(rounds) {
      weather.failures = FAILURES;
      const errands = Array.from({ length: rounds }, () => shuffled(dice, STORM_ERRANDS)).flat();
      for (let burst = 1; errands.length > 0 && !hasStopped(); burst++) {
        await playBurst(burst);
        if (burst % EVERY.errand !== 0) continue;
        await allowEveryChannel(inCrowd);
        await errands.pop().run(inCrowd, shuffled(dice, players));
      }
      weather.failures = 0;
      // This takes up a lost callback that may still be staged.
      await players[0].command('help');
    },

    /** Gives what the players could not leave. */
    async leaveEverything() {
      await moderator.liftAll();
      await allowEveryChannel(alone);
      return leaveEverything(alone);
    },
  };
}
