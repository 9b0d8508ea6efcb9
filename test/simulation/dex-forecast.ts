// How long a game's dex takes to fill, in words for its owner.
import { memoryGame, objectStore } from '../support/memory-game.ts';
import { keen } from './career/players.ts';
import { median, newCareer, playCareer } from './career.ts';

const MOST_CAREERS = 9;
/** A large dex takes long to play, and luck evens out in it, so it gets fewer careers. */
const SPECIES_IN_ALL_CAREERS = 2000;
const SHARES = { 'A quarter': 0.25, Half: 0.5, 'Nine tenths': 0.9, All: 1 };

/** Plays a day at a time, until the dex is full or the time is up. */
async function fillDex(content, seed, isOutOfTime) {
  const game = { ...memoryGame(seed, new Map(), content), store: objectStore() };
  const career = newCareer(seed, keen, game);
  while (!career.reached['all species'] && !(career.days.length > 0 && isOutOfTime(career))) {
    await playCareer(career, career.searches + keen.searchesADay, ['all species']);
  }
  return career;
}

const count = (number) => number.toLocaleString('en');

function length(searches) {
  const days = Math.ceil(searches / keen.searchesADay);
  const years = days < 730 ? '' : `, or ${(days / 365).toFixed(1)} years`;
  return `${count(searches)} searches (${count(days)} ${days === 1 ? 'day' : 'days'}${years})`;
}

/** The searches that each career had made when it had this share of the species, or nothing if one never did. */
function searchesFor(share, careers, total) {
  const searches = careers.map(({ searchesByCatch }) => searchesByCatch[Math.ceil(share * total) - 1]);
  return searches.includes(undefined) ? undefined : searches;
}

function describeUnfinished({ searches, searchesByCatch }) {
  return [
    `  All: more than ${length(searches)}`,
    `The simulation ran out of time there, with ${count(searchesByCatch.length)} species caught. To give it longer, add --minutes.`,
  ];
}

/** Plays careers until there are enough or `isOutOfTime(career)`. One that is cut short counts only if it is the first. */
export async function forecastDex(content, firstSeed, isOutOfTime) {
  const total = content.catalog.all.length;
  const careers = [];
  const wanted = Math.min(MOST_CAREERS, Math.ceil(SPECIES_IN_ALL_CAREERS / total));
  for (let seed = firstSeed; seed < firstSeed + wanted; seed++) {
    const career = await fillDex(content, seed, isOutOfTime);
    if (career.reached['all species'] || careers.length === 0) careers.push(career);
    if (isOutOfTime(career)) break;
  }

  const lines = [
    `A keen player searches ${keen.searchesADay} times a day, is right ${100 * keen.accuracy}% of the time, ` +
      'tracks what is missing, and never trades.',
    `To catch the ${count(total)} species, they need:`,
  ];
  for (const [name, share] of Object.entries(SHARES)) {
    const searches = searchesFor(share, careers, total);
    if (searches) lines.push(`  ${name}: ${length(median(searches))}`);
  }
  const whole = searchesFor(1, careers, total);
  if (!whole) return [...lines, ...describeUnfinished(careers[0])];
  if (whole.length === 1) return [...lines, 'That is one simulated player, and others will differ.'];
  const [luckiest, unluckiest] = [Math.min(...whole), Math.max(...whole)].map(count);
  return [
    ...lines,
    `That is the middle of ${whole.length} simulated players, who took ${luckiest} to ${unluckiest} searches.`,
  ];
}
