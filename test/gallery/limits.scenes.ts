import { catchOne, deleteAccount } from '../support/moves.ts';

const LINKS = { env: { PRIVACY_URL: 'https://example.com/privacy', SUPPORT_URL: 'https://example.com/support' } };

export const options = { "help with the owner's links": LINKS, 'no searches left': { env: { SEARCHES_PER_DAY: '1' } } };

export const scenes = {
  async "help with the owner's links"(table) {
    const player = table.player();
    return { player, message: (await player.command('help')).message };
  },

  async 'no searches left'(table) {
    const player = table.player();
    await catchOne(player);
    return { player, message: (await player.command('search')).message };
  },

  async 'the daily puzzle after a deletion'(table) {
    const player = table.player();
    await player.command('daily');
    await deleteAccount(player);
    return { player, message: (await player.command('daily')).message };
  },
};
