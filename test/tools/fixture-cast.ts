// The part of a fixture that other trainers than Ash and Misty play, in #safari: the shop, the market, raids and moderation.

import { chooseLanguage } from '../../src/game/language/language.ts';
import { play } from '../../src/game/play.ts';
import { lightIncense } from '../../src/game/server/incense.ts';
import { stageWild } from '../support/encounters.ts';
import { hostOf, playLikeAScript } from '../support/host.ts';
import { challenge, giveBadges, KANTO_WINNERS } from '../support/leagues.ts';
import { askToBuy, buyCheapest, list } from '../support/market.ts';
import { pressAll, rightGuess } from '../support/moves.ts';
import { winRaid } from '../support/raids.ts';
import { transferOne } from '../support/transfer.ts';
import { visitBy } from '../support/world.ts';

const opened = async (player, command, options, ...labels) =>
  pressAll(player, (await player.command(command, options)).message, ...labels);

/** Their play takes time, which is given back so that the fixture ends at the moment when a test's clock starts. */
async function listAsScripted(table, player) {
  const start = table.world.now();
  table.world.pass(-60 * 60_000);
  await playLikeAScript(table, player);
  table.world.pass(start - table.world.now());
}

async function deleteDuringDuel(table, leaver, rival) {
  await table.give(leaver, { number: 19 });
  await leaver.command('daily');
  await pressAll(rival, await opened(leaver, 'duel', { trainer: rival }), 'Accept');
  await opened(leaver, 'account delete', {}, 'Delete everything');
}

async function playInManyServers(table, player) {
  for (const serverId of ['1', '2', '3', '4']) {
    await play({ ...visitBy(table.game, player), serverId }, async ({ trainer }) => trainer.bestStreak++);
  }
}

/** Gives its trainers, and the messages whose buttons are still to be pressed. */
export async function playTheCast(table) {
  const place = table.discord.channels.safari;
  const names = ['Brock', 'Erika', 'Gary', 'Jessie'];
  const people = names.map((name, at) => ({ id: `10000000000000020${at}`, name, manager: at === 0, place }));
  const [brock, erika, gary, jessie] = people.map(table.player);
  const host = hostOf(table).in(place);

  await listAsScripted(table, gary);
  await table.give(gary, ...Array(550).fill({ number: 16 }));
  await playInManyServers(table, gary);
  await chooseLanguage(visitBy(table.game, gary), 'de');

  await table.give(brock, ...KANTO_WINNERS);
  await giveBadges(table, brock, 'Kanto', 8);
  await challenge(brock, await opened(brock, 'gym'));
  await opened(brock, 'profile', {}, /Claim/);
  await host.command('host coins', { trainer: brock, amount: 500 });
  await host.command('host item', { trainer: brock, item: 'charm' });
  await host.command('host give', { trainer: erika, species: 'Mew' });

  const [sold, onSale] = await table.give(erika, { number: 43 }, { number: 114 }, { number: 69, cp: 70 });
  await list(erika, sold, 25);
  await buyCheapest(brock, 43);
  await list(erika, onSale, 40);
  const shiny = await stageWild(table, erika, { number: 44, shiny: true });
  await pressAll(erika, (await erika.press(shiny, rightGuess(shiny))).message, 'Show off');
  await erika.command('track', { species: 'Lapras' });
  await deleteDuringDuel(table, jessie, erika);

  const messages = {
    victory: await winRaid(table, [brock, erika]),
    purchase: await askToBuy(brock, 114),
    undo: (await transferOne(erika, { species: 'Bellsprout', cp: 70 })).message,
  };
  await brock.command('mod bar', { member: jessie });
  await brock.command('mod filter', { add: 'rocket' });
  await host.command('host ban', { trainer: jessie, reason: 'Stole a Pikachu' });
  await host.command('host event', { featured: 'Grass', hours: 24 });
  return { people: people.slice(0, 3), messages };
}

/** In a channel that already has spawns. */
export async function burnIncense(table, player) {
  await hostOf(table).command('host item', { trainer: player, item: 'incense' });
  const where = {
    serverId: table.discord.guilds[0].id,
    channelId: player.channelId,
    botIsMember: true,
    inCompany: true,
  };
  const { bag } = await table.save(player);
  await lightIncense({ ...visitBy(table.game, player), ...where }, bag.step);
}
