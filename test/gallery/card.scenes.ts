import { giveEverything, openCard } from '../support/cards.ts';

async function veteransCard(table) {
  const player = table.player({ name: 'Wilhelmina Featherstonehaugh III' });
  const team = table.game.catalog.all.slice(-5).map(({ number }, at) => ({ number, shiny: at === 1 || undefined }));
  await table.give(player, { ...team[0], cp: 3000, nickname: 'Sir Reginald Pickles' }, ...team.slice(1));
  await giveEverything(table, player);
  await player.press((await player.command('profile')).message, /Claim/);
  return { player, message: await openCard(player) };
}

export const scenes = {
  "a newcomer's card": async (table) => {
    const player = table.player();
    return { player, message: await openCard(player) };
  },
  "a veteran's card": veteransCard,
  'a posted card': async (table) => {
    const { player, message } = await veteransCard(table);
    return { player, message: (await player.press(message, 'Post')).message };
  },
};
