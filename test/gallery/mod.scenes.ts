import { DAY } from '../../src/engine/calendar.ts';
import { countServerUsage, saveServerUsage } from '../../src/game/usage/server-usage.ts';
import { buryStones } from '../support/mod.ts';
import { selects } from '../support/player.ts';

const LONG_NAME = 'Professor Maximiliana Wintergrün';
const REASON = 'Kept posting the answers to every spawn before others saw it';

async function withMember(table) {
  const [player, member] = [table.player({ name: LONG_NAME, manager: true }), table.player({ name: LONG_NAME })];
  for (const one of [player, member]) await table.give(one, { number: 25 });
  await player.command('profile');
  return { player, member };
}

async function asManager(table, command, options) {
  const { player } = await withMember(table);
  return { player, message: (await player.command(command, options)).message };
}

async function markedThrice(table) {
  const { player, member } = await withMember(table);
  await player.command('mod bar', { member, reason: REASON });
  await player.command('mod boards', { member, show: false, reason: REASON });
  const { message } = await player.command('mod names', { member, show: false, reason: REASON });
  return { player, member, message };
}

async function tombstones(table) {
  const { player, member } = await withMember(table);
  const epitaph = 'Here lies somebody who would not stop to rest, and who forded each river on foot';
  await buryStones(table, member, ...Array.from({ length: 9 }, () => ({ name: LONG_NAME, epitaph })));
  return { player, message: (await player.command('mod tombstones')).message };
}

export const scenes = {
  'a member with every mark': markedThrice,
  async 'a barred member is told'(table) {
    const { member } = await markedThrice(table);
    return { player: member, message: (await member.command('search')).message };
  },
  async 'the log, with a channel that is closed to the bot'(table) {
    const { player, member } = await markedThrice(table);
    const { safari } = table.discord.channels;
    await player.choose((await player.command('mod log')).message, [safari]);
    await player.command('mod unbar', { member, reason: REASON });
    await player.command('mod boards', { member, show: true, reason: REASON });
    await player.command('mod names', { member, show: true, reason: REASON });
    table.discord.forbidChannel(safari);
    return { player, message: (await player.command('mod log')).message };
  },
  tombstones,
  async 'removing a tombstone'(table) {
    const { player, message } = await tombstones(table);
    return { player, message: (await player.choose(message, [selects(message)[0].options[0].value])).message };
  },
  'a long filter': (table) =>
    asManager(table, 'mod filter', { add: Array.from({ length: 200 }, (_, at) => `rudeness${at}`).join() }),
  'a featured type': (table) => asManager(table, 'mod feature', { type: 'fighting', hours: 168 }),
  async 'a busy week'(table) {
    const where = { serverId: table.discord.guilds[0].id, channelId: table.discord.channels.general };
    const modes = ['search', 'spawn', 'leaderboard', 'boss', 'trail', 'shop'];
    for (let day = 0; day < 7; day++) {
      table.world.pass(DAY);
      for (let move = 0; move < 1500; move++) countServerUsage(table.game, where, String(move + day), modes[move % 6]);
    }
    await saveServerUsage(table.game);
    await table.runUpkeep();
    return asManager(table, 'mod activity');
  },
};
