// Raids, as their players see and play them.
import { raids } from '../../src/modes/raid/records.ts';
import { button, text } from './player.ts';

export const storedRaid = (table, channelId = table.discord.channels.general) =>
  table.game.store.peek(raids, channelId);

/** Changes the channel's raid, to set a scene. */
export const changeRaid = (table, change, channelId = table.discord.channels.general) =>
  table.game.store.transact(async (tx) => void change(await tx.edit(raids, channelId)));

/** Gives the shared message. */
export async function startRaid(player) {
  const { message } = await player.command('raid');
  return (await player.press(message, 'Start a raid')).message;
}

/** The move that the message suggests. */
export function suggestedMove(message) {
  if (text(message).includes('about to strike')) return 'Guard';
  return text(message).includes('is bracing') ? 'Set up' : 'Attack';
}

/** Each of the players makes one move, in order. Gives the message after the last. */
export async function eachMoves(players, first) {
  let message = first;
  for (const player of players) ({ message } = await player.press(message, suggestedMove(message)));
  return message;
}

/** Starts a raid in which everybody moves once, and the first then lands the last blow. Gives the victory. */
export async function winRaid(table, players) {
  const [first] = players;
  const message = await eachMoves(players, await startRaid(first));
  await changeRaid(table, ({ boss }) => Object.assign(boss, { health: 1 }), first.channelId);
  return eachMoves([first], message);
}

/** Skips rounds until the boss is about to do what `words` say. */
export async function untilBoss(table, first, words) {
  let message = first;
  while (!text(message).includes(words)) {
    await changeRaid(table, (raid) => raid.round++);
    ({ message } = await table.player().command('raid'));
  }
  return message;
}

export const isWon = (message) => button(message, 'Collect reward') !== undefined;
