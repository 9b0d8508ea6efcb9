import { INVITATION_LIFE } from '../../../src/modes/duel/rules/duel.ts';
import { deleteAccount, pickOption, pressAll } from '../../support/moves.ts';
import { button } from '../../support/player.ts';

const NAMES = ['Professor Maximiliana Wintergrün', 'Wolfgang the Magnificent Wailord'];
const MARKED = { cp: 3000, nickname: 'Wolfgang Amadeus III', shiny: true };

/** A scene for the invited trainer. `moves` gives its message, and both have the same team of `size` Haunter. */
const reachedBy =
  (moves, { size = 5, channel = 'general' } = {}) =>
  async (table) => {
    const [host, player] = NAMES.map((name) => table.player({ name }));
    for (const one of [host, player]) await table.give(one, ...Array(size).fill({ number: 93, ...MARKED }));
    const { message } = await host
      .in(table.discord.channels[channel])
      .command('duel', { trainer: player, level: true });
    return { player, message: await moves({ table, host, player, invitation: message }) };
  };

const begin = ({ player, invitation }) => pressAll(player, invitation, 'Accept');
const round = async ({ host, player }, message) => pressAll(player, await pressAll(host, message, 'Attack'), 'Attack');

async function untilBothFaint(duel) {
  let message = await begin(duel);
  while (button(message, 'Attack')) message = await round(duel, message);
  return message;
}

async function afterReplacing(duel) {
  const { message } = await pickOption(duel.host, await untilBothFaint(duel), /./);
  return (await pickOption(duel.player, message, /./)).message;
}

export const scenes = {
  'a challenge': reachedBy(({ invitation }) => invitation),
  'an expired challenge': reachedBy((duel) => {
    duel.table.world.pass(INVITATION_LIFE);
    return begin(duel);
  }),
  'a round': reachedBy(async (duel) => round(duel, await begin(duel))),
  'two replacements due': reachedBy(untilBothFaint),
  'a round after two replacements': reachedBy(afterReplacing),
  'waiting for the rival': reachedBy(async (duel) => pressAll(duel.player, await afterReplacing(duel), 'Attack')),
  'both teams': reachedBy(async (duel) => pressAll(duel.player, await begin(duel), 'Teams')),
  'a forfeit': reachedBy(async (duel) => pressAll(duel.player, await afterReplacing(duel), 'Forfeit')),
  'one against one': reachedBy(begin, { size: 1 }),
  'a draw': reachedBy(untilBothFaint, { size: 1 }),
  'a win': reachedBy(async (duel) => pressAll(duel.host, await begin(duel), 'Forfeit', 'Yes, forfeit')),
  'a move to another channel': reachedBy(
    async (duel) => {
      const { table, host, player } = duel;
      await pressAll(player, await begin(duel), 'Attack');
      table.discord.deleteChannel(table.discord.channels.safari);
      return (await player.command('duel', { trainer: host })).message;
    },
    { channel: 'safari' },
  ),
  'a walkover': reachedBy(async (duel) => {
    const message = await begin(duel);
    await deleteAccount(duel.host);
    return pressAll(duel.player, message, 'Attack');
  }),
};
