// A trainer who deleted their account earns its prizes again.
import { dayOf } from '../../src/engine/calendar.ts';
import { challenge, KANTO_WINNERS } from '../support/leagues.ts';
import { deleteAccount, pressAll } from '../support/moves.ts';
import { questsOn, recordDeed } from '../support/progress.ts';

const shown = async (player, command) => (await player.command(command)).message;

/** Plays `earn` through, deletes the account, and then gives the screen of `again`. */
const secondTime =
  (prepare, earn, again = earn) =>
  async (table) => {
    const player = table.player();
    await prepare(table, player);
    await earn(player);
    await deleteAccount(player);
    await prepare(table, player);
    return { player, message: await again(player) };
  };

async function finishQuests(table, player) {
  await table.give(player, { number: 150, shiny: true });
  await table.as(player, async ({ trainer: { quests }, now }) => {
    for (const { deed, goal } of questsOn(quests, dayOf(now))) recordDeed(quests, dayOf(now), deed, goal);
  });
}

const giveTeam = (table, player) => table.give(player, ...KANTO_WINNERS);
const home = (player) => shown(player, 'profile');
const claim = async (player) => pressAll(player, await home(player), /^Claim/);
const lobby = (player) => shown(player, 'gym');
const winBadge = async (player) => challenge(player, await lobby(player));

export const scenes = {
  'home, with prizes that were paid before': secondTime(finishQuests, claim, home),
  'a claim that pays nothing': secondTime(finishQuests, claim),
  'titles that were paid before': secondTime(finishQuests, claim, async (player) =>
    pressAll(player, await home(player), 'More…', /Titles/),
  ),
  'a gym whose prize was paid': secondTime(giveTeam, winBadge, lobby),
  'a badge won again': secondTime(giveTeam, winBadge),
};
