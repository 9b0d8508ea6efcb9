export const scenes = {
  async 'a refusal with suggestions'(table) {
    const player = table.player();
    return { player, message: (await player.command('caught', { species: 'Nidoran' })).message };
  },
};
