// Moves on a PostgreSQL server that is 20 ms away: their round trips, and crowds that want the same records.
import { COUNTED_MOVES, preparePurchase, startDistantBot, tripsOf } from '../postgres/distance.ts';
import { pickOption } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { startRaid } from '../support/raids.ts';
import { atRate } from './rig.ts';

const DELAY_MS = 20;
const PLAYERS = 500;
/** No other case buys its one listing. */
const POPULAR_SPECIES = '35';

const playersOf = (bot, count) => Array.from({ length: count }, bot.nextPlayer);
const isBusy = ({ message }) => text(message).includes('is busy');

async function allAtOnce(bot, moves) {
  const [began, tripsBefore] = [performance.now(), bot.trips()];
  await Promise.all(moves.map((move) => move()));
  return { measured: (performance.now() - began) / 1000, unit: 's', note: `${bot.trips() - tripsBefore} round trips` };
}

async function unrelatedPurchases(bot) {
  const purchases = await Promise.all(playersOf(bot, 30).map((player, at) => preparePurchase(player, at + 1)));
  return { measure: '30 unrelated purchases at once', most: 2, ...(await allAtOnce(bot, purchases)) };
}

async function raidPresses(bot) {
  const crowd = playersOf(bot, 100);
  const message = await startRaid(crowd[0]);
  const presses = crowd.map((player) => () => player.press(message, 'Set up'));
  const took = await allAtOnce(bot, presses);
  const ok = text((await crowd[0].command('raid')).message).includes('100 trainers');
  return { measure: '100 presses on one raid at once', most: 4, ok, ...took };
}

async function popularOffer(bot) {
  const [lookers, strangers] = [playersOf(bot, 150), playersOf(bot, 115)];
  const lists = await atRate(30, 5, (at) => lookers[at].command('market', { species: POPULAR_SPECIES }));
  const [looks, searches] = await Promise.all([
    atRate(30, 5, (at) => pickOption(lookers[at], lists[at].message, /./)),
    atRate(23, 5, (at) => strangers[at].command('search')),
  ]);
  const shown = looks.filter(({ message }) => text(message).includes('Buy this')).length;
  return {
    measure: 'Of 115 strangers, those told "busy" while 150 players look at one offer in 5 s',
    measured: searches.filter(isBusy).length,
    unit: '',
    most: 0,
    ok: shown === looks.length,
    note: `${shown} saw the offer`,
  };
}

export async function distantDatabase(newDatabase) {
  const bot = await startDistantBot(await newDatabase(), DELAY_MS, PLAYERS);
  try {
    const rows = [];
    for (const move of COUNTED_MOVES) {
      rows.push({ measure: move.name, measured: await tripsOf(bot, move), unit: 'round trips', most: move.most });
    }
    for (const crowd of [unrelatedPurchases, raidPresses, popularOffer]) rows.push(await crowd(bot));
    return rows;
  } finally {
    await bot.stop();
  }
}
