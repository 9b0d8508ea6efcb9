import { buttons } from '../support/player.ts';

async function languageMenu(player) {
  const { message: home } = await player.command('profile');
  const { message: more } = await player.press(home, buttons(home).at(-1));
  const { message } = await player.press(more, buttons(more).at(-1));
  return message;
}

export const bundledOnly = { "a player's own": 'a second language', "a server's": 'a second language' };

export const scenes = {
  async "a player's own"(table) {
    const misty = table.player({ name: 'Misty' });
    await table.give(misty, { number: 120 });
    await misty.choose(await languageMenu(misty), ['ko']);
    const player = table.player({ name: 'Ash' });
    const message = await languageMenu(player);
    return { player, message };
  },

  async "a server's"(table) {
    const player = table.player({ name: 'Ash', manager: true });
    const { message: settings } = await player.command('settings');
    const { message } = await player.press(settings, 'Language');
    return { player, message };
  },
};
