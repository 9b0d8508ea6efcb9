// Whatever state a run has left an activity in, its screens must offer a way out.
import { isOver } from '../../../src/engine/battle/battle.ts';
import { findControls } from './hands.ts';

const MOST_TAPS = 15;
const forfeiting = (feature) => [`${feature}:forfeit`, `${feature}:ask-forfeit`];
const TRAIL_WAYS = ['quit', 'look:quit', 'look:camp', 'depart', 'profession', 'pass', 'guess', 'answer', 'cross'];

/** Taps the first of `ways` that is showing, until none is. */
async function leave(hands, player, [command, options], ways) {
  let screens = await hands.command(player, command, options);
  for (let taps = 0; taps < MOST_TAPS; taps++) {
    const way = ways.find((name) => findControls(player, screens, name).length > 0);
    if (!way) return;
    screens = await hands.tap(player, screens, way);
  }
}

async function leaveAll(hands, player, others) {
  await leave(hands, player, ['search'], ['search:guess']);
  await leave(hands, player, ['battle'], [...forfeiting('battle'), 'battle:fill']);
  await leave(hands, player, ['daily'], forfeiting('daily'));
  await leave(hands, player, ['gym'], forfeiting('gym'));
  const trailWays = [...TRAIL_WAYS, `choose:${player.id}`, 'look:road', 'load'].map((way) => `trail:${way}`);
  await leave(hands, player, ['trail'], trailWays);
  for (const trainer of others) {
    await leave(hands, player, ['trade', { trainer }], ['trade:cancel']);
    await leave(hands, player, ['duel', { trainer }], ['duel:decline', 'duel:yield', 'duel:quit']);
  }
}

function unfinishedIn(books, players, now) {
  const isLive = ({ state, deadline }) =>
    state === 'fighting' || (['open', 'invited'].includes(state) && deadline > now);
  const stuck = [...books.trades, ...books.duels].filter(([, one]) => isLive(one)).map(([pair]) => `the pair ${pair}`);
  for (const { id } of players) {
    if (!books.trainers.get(id).encounter.outcome) stuck.push(`the search of ${id}`);
    if (!books.trails.get(id)?.ending) stuck.push(`the trail of ${id}`);
    if (!books.battles.has(id)) stuck.push(`the draft of ${id}`);
    for (const kind of ['battles', 'dailies', 'gyms']) {
      const fight = books[kind].get(id);
      if (fight && !isOver(fight.battle)) stuck.push(`one of the ${kind} of ${id}`);
    }
  }
  return stuck;
}

/** Has every player leave all that they are in, and lists what the store still holds as unfinished. */
export async function leaveEverything({ hands, table, ledger, players }) {
  for (const [at, player] of players.entries()) await leaveAll(hands, player, players.slice(at + 1));
  return unfinishedIn(ledger.books, players, table.world.now());
}
