export const instantWrites = ['language:choose', 'server-language:choose'];

export const scenes = {
  async "a player's own"(table) {
    const player = table.player({ name: 'Ash' });
    const { message: home } = await player.command('profile');
    const { message: menu } = await player.press(home, 'Language');
    const { message } = await player.choose(menu, ['en']);
    return { player, message };
  },

  async "a server's"(table) {
    const player = table.player({ name: 'Ash', manager: true });
    const { message: settings } = await player.command('settings');
    const { message } = await player.press(settings, 'Language');
    return { player, message };
  },
};
