// The career of a trainer who does nothing but search.
import { DAY } from '../../src/engine/calendar.ts';
import { play } from '../../src/game/play.ts';
import { readMissing, searchOnce } from './career/collecting.ts';
import { searcher } from './career/players.ts';
import { newCareer } from './career.ts';

/** Gives each result that is a catch, with the searches made by then. */
async function* catchesOf(career, limit) {
  for (let searches = 1; searches <= limit; searches++) {
    const result = await searchOnce(career);
    if (result.outcome.caughtId) yield { ...result, searches };
    if (searches % searcher.searchesADay === 0) career.visit.game.pass(DAY);
  }
}

export async function searchesToFirstRare(seed) {
  for await (const { species, searches } of catchesOf(newCareer(seed, searcher), Number.POSITIVE_INFINITY)) {
    if (species.rarity === 'rare') return searches;
  }
}

/** The most searches from one catch of a missing species to the next, until the open regions lack only legendaries. */
export async function longestWaitForSpecies(seed, limit) {
  const career = newCareer(seed, searcher);
  let longest = 0;
  let latest = 0;
  for await (const { outcome, searches } of catchesOf(career, limit)) {
    if (!outcome.firstCatch) continue;
    longest = Math.max(longest, searches - latest);
    latest = searches;
    const { missing } = await play(career.visit, readMissing);
    if (missing.every(({ rarity }) => rarity === 'legendary')) return { longest, searches };
  }
  return { longest: Math.max(longest, limit - latest), searches: Number.POSITIVE_INFINITY };
}
