import { between, pick, seededDice } from '../../src/engine/dice.ts';
import { commandDeck, controlsOn, fillIn, optionsFor, pickControl } from '../simulation/gestures.ts';
import { text } from '../support/player.ts';
import { answeredWithin, atRate, inParallel, startFloor, startRig } from './rig.ts';
import { stock } from './stock.ts';

const PLAYERS = 400;
const RATE = 200;
const SCREENS_KEPT = 500;

/** Starts the bot with trainers who each hold 40 Pokémon. `act(n)` makes the nth one's next gesture, in any game. */
async function startMix() {
  const bot = await startRig({ prepare: stock(Array(PLAYERS).fill(40)) });
  const dice = seededDice(1);
  const nextCommand = commandDeck(dice, ['search', 'search', 'search']);
  const seats = Array.from({ length: PLAYERS }, (_, index) => ({ player: bot.player(index), pressesLeft: 0 }));
  const samples = [];

  function gesture(seat, partner) {
    const { player, message, form } = seat;
    if (form) return form.by.submit(form.outcome, fillIn(dice, form.outcome.modal));
    if (seat.pressesLeft-- > 0 && message && controlsOn(message).length > 0) {
      const { meantFor, use } = pickControl(dice, message, [player, partner], []);
      seat.last = meantFor;
      return use(meantFor);
    }
    const name = nextCommand();
    Object.assign(seat, { message: undefined, pressesLeft: between(dice, 3, 24) });
    return player.command(name, optionsFor(name, partner));
  }

  async function act(index) {
    const seat = seats[index % PLAYERS];
    const outcome = await gesture(seat, seats[(index % PLAYERS) ^ 1].player);
    seat.form = outcome.modal && { outcome, by: seat.last };
    if (outcome.message && (outcome.updated || !seat.message)) seat.message = outcome.message;
    if (outcome.message)
      samples[samples.length < SCREENS_KEPT ? samples.length : between(dice, 0, SCREENS_KEPT - 1)] = outcome;
    return outcome;
  }
  return { ...bot, act, samples };
}

export async function latency() {
  const bot = await startMix();
  await inParallel(20, 12_000, (_, turn) => bot.act(turn));
  const floor = await startFloor(bot.samples);
  const replay = (turn) => floor.replay(floor.player(turn % PLAYERS), turn);
  await inParallel(20, 12_000, (_, turn) => replay(turn));
  const [ours, theirs] = [[], []];
  for (let round = 0; round < 3; round++) {
    ours.push(...(await atRate(RATE, 10, bot.act)));
    theirs.push(...(await atRate(RATE, 10, replay)));
  }
  await Promise.all([bot.stop(), floor.stop()]);
  const deferred = ours.filter((outcome) => outcome.deferred).length;
  const medians = [ours, theirs].map((all) => answeredWithin(all, 0.5).toFixed(1));
  const note = `${deferred} deferred; medians ${medians.join(' and ')} ms`;
  return [
    {
      measure: '99th percentile at 200 a second, against the floor',
      measured: answeredWithin(ours, 0.99),
      base: answeredWithin(theirs, 0.99),
      unit: 'ms',
      most: 3,
      ok: deferred === 0,
      note,
    },
  ];
}

export async function memory() {
  const bot = await startMix();
  const curve = [];
  while (curve.length < 8) {
    await inParallel(20, 25_000, (worker, turn) => bot.act(worker + 20 * (turn % (PLAYERS / 20))));
    curve.push((await bot.usage()).rssMb);
  }
  const { peakMb } = await bot.usage();
  await bot.stop();
  // Level means that the second half added under a tenth.
  const isLevel = curve[7] < curve[3] * 1.1;
  const note = `every 25,000: ${curve.map(Math.round).join(', ')}`;
  const measure = 'Most memory over 200,000 interactions of the mix, with one server';
  return [{ measure, measured: peakMb, unit: 'MB', most: 190, ok: isLevel, note }];
}

export async function overload() {
  const bot = await startMix();
  await inParallel(20, 8000, (_, turn) => bot.act(turn));
  const before = await atRate(RATE, 5, bot.act);
  const dice = seededDice(2);
  const flood = await atRate(1000, 5, (turn) =>
    bot.player(turn % PLAYERS).command(pick(dice, ['pokedex', 'caught', 'profile', 'trail', 'team'])),
  );
  const after = await atRate(RATE, 5, bot.act);
  await bot.stop();
  const busy = (outcomes) => outcomes.filter(({ message }) => message && text(message).includes('is busy')).length;
  const unanswered = flood.filter(({ lost, silent }) => lost || silent).length;
  const note = `of ${flood.length} in the flood, ${busy(flood)} were told "busy" and ${unanswered} went unanswered; ${busy(after)} busy afterwards`;
  const ok = busy(flood) > 0 && unanswered + busy(after) === 0;
  return [
    {
      measure: 'Median after a flood of 1,000 a second, against before',
      measured: answeredWithin(after, 0.5),
      base: answeredWithin(before, 0.5),
      unit: 'ms',
      most: 2,
      ok,
      note,
    },
  ];
}
