// How the simulated player searches, tracks and tends the box.

import { NO_FILTER } from '../../../src/engine/collection/filter.ts';
import { chance, pick } from '../../../src/engine/dice.ts';
import { idOf, RARITIES } from '../../../src/engine/species.ts';
import { guess } from '../../../src/game/catching/answer.ts';
import { switchExpert } from '../../../src/game/catching/expert.ts';
import { search } from '../../../src/game/catching/search.ts';
import { startTracking } from '../../../src/game/catching/tracking.ts';
import { readBox } from '../../../src/game/collection/box.ts';
import { readDex } from '../../../src/game/collection/dex.ts';
import { evolveAll, previewEvolutions } from '../../../src/game/growth/evolutions.ts';
import { openSpecies } from '../../../src/game/open-species.ts';
import { play } from '../../../src/game/play.ts';
import { bulkTransfer } from '../../../src/game/transfer/bulk-transfer.ts';

/** Searches and guesses, and gives the result. A player who likes expert searches takes up the game's offer of them. */
export async function searchOnce({ visit, dice, player }) {
  const { id, wild } = await search(visit, null);
  const wrong = wild.choices.filter((number) => number !== wild.number);
  const number = chance(dice, player.accuracy) ? wild.number : pick(dice, wrong);
  const result = await guess(visit, id, wild.choices.indexOf(number));
  if (result.offersExpert && player.expert) await switchExpert(visit, true);
  return result;
}

export async function clearDuplicates(visit) {
  const duplicates = { ...NO_FILTER, marks: ['duplicates'] };
  const { ticket } = await bulkTransfer(visit, duplicates);
  if (ticket) await bulkTransfer(visit, duplicates, ticket);
}

/** Makes every evolution that adds a species. Says whether there was one. */
export async function evolveNewSpecies(visit) {
  const { digest } = await previewEvolutions(visit, 0);
  if (!digest) return false;
  const { more } = await evolveAll(visit, digest);
  if (more > 0) await evolveNewSpecies(visit);
  return true;
}

/** The missing species of the open regions, and which of them a Pokémon in the box could evolve into. */
export async function readMissing(turn) {
  const { byId } = turn.game.catalog;
  const caught = new Set((await readDex(turn)).filter((entry) => entry.caught).map(({ number }) => number));
  const reachable = new Set((await readBox(turn)).map(idOf));
  for (const id of reachable) {
    for (const next of byId.get(id).evolutions) reachable.add(next);
  }
  return { missing: openSpecies(turn).filter(({ number, form }) => !form && !caught.has(number)), reachable };
}

/** Region by region, the commonest species that candy cannot bring. */
export function nextForPokedex({ missing, reachable }) {
  const beyondCandy = missing.filter(({ number }) => !reachable.has(number));
  const wanted = beyondCandy.length > 0 ? beyondCandy : missing;
  const inFirstRegion = wanted.filter(({ region }) => region === wanted[0].region);
  return inFirstRegion.sort((a, b) => RARITIES.indexOf(a.rarity) - RARITIES.indexOf(b.rarity))[0];
}

/** The strongest missing species of the first region. */
export function nextForLeague({ missing }) {
  return missing.filter(({ region }) => region === missing[0].region).sort((a, b) => b.strength - a.strength)[0];
}

/** The first common species whose shiny is missing, for a trainer who has nothing else to track. */
async function nextForHunt(turn) {
  const lacking = (await readDex(turn)).filter(({ shiny }) => !shiny);
  return lacking.map(({ number }) => turn.game.catalog.byNumber.get(number)).find(({ rarity }) => rarity === 'common');
}

/** Says whether there was anything left to track. */
export async function trackNext({ visit, player }) {
  const species = player.chooseQuarry(await play(visit, readMissing)) ?? (await play(visit, nextForHunt));
  if (species) await startTracking(visit, String(species.number));
  return species !== undefined;
}
