import { addBadge } from '../../src/game/battle/league.ts';
import { leagues } from './content.ts';
import { pressAll } from './moves.ts';
import { button } from './player.ts';
import { inPacksWords } from './stand-ins.ts';

/** Five that beat Kanto's champion at CP 3,000, by Fight on alone. */
export const KANTO_WINNERS = [123, 68, 135, 127, 26].map((number) => ({ number, cp: 3000 }));

/** Gives the first `count` badges of a region's league. */
export function giveBadges(table, player, region, count) {
  const { leaders } = leagues.find((league) => league.region === inPacksWords(region));
  return table.as(player, (turn) => addBadge(turn, leaders[count - 1]));
}

/** Opens regions, and so their leagues, as catching this many species would. */
export function setSpeciesCaught(table, player, count) {
  return table.as(player, async ({ trainer }) => {
    trainer.speciesCaught = count;
  });
}

export async function fightToTheEnd(player, first) {
  let message = first;
  while (button(message, 'Fight on')) message = await pressAll(player, message, 'Fight on');
  return message;
}

/** Challenges the leader of a lobby, and gives the battle's last screen. */
export async function challenge(player, lobby) {
  return fightToTheEnd(player, await pressAll(player, lobby, 'Challenge'));
}
