// One trainer's whole career, played through the real use cases. docs/balance.md describes the policy.

import { DAY } from '../../src/engine/calendar.ts';
import { newWallet } from '../../src/engine/coins/wallet.ts';
import { formsCaught } from '../../src/engine/collection/pokedex.ts';
import { between, seededDice } from '../../src/engine/dice.ts';
import { regionGates } from '../../src/engine/regions.ts';
import { isChampionOf, leagueStandings } from '../../src/game/battle/league.ts';
import { editSearchLog } from '../../src/game/catching/search-log.ts';
import { startTracking } from '../../src/game/catching/tracking.ts';
import { readDex } from '../../src/game/collection/dex.ts';
import { play } from '../../src/game/play.ts';
import { claimRewards } from '../../src/game/profile/profile.ts';
import { wallets } from '../../src/store/records/coins.ts';
import { achievementLogs } from '../../src/store/records/goals.ts';
import { memoryGame, objectStore } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';
import { clearDuplicates, evolveNewSpecies, searchOnce, trackNext } from './career/collecting.ts';
import { climbLeague, playBattle, playPuzzle, playRematch } from './career/fights.ts';
import { buyEvolutionCandy, renewItem, sellCandy } from './career/shopping.ts';

const FIGHTS_A_DAY = 2;
/** A charm is a treat, bought only with coins that nothing else needed. */
const KEPT_FOR_NEEDS = 500;

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

const newStretch = () => ({ longest: 0, since: 0, gains: 0 });

/** `gains` is the count so far of whatever ends this kind of stretch. One that is still open counts too. */
function noteStretch(stretch, searches, gains) {
  stretch.longest = Math.max(stretch.longest, searches - stretch.since);
  if (gains > stretch.gains) Object.assign(stretch, { since: searches, gains });
}

const collectedIn = (entry) => formsCaught(entry).length + Number(entry.shiny ?? 0) + Number(entry.mastered ?? 0);

/** Each seed starts on its own day of the year, and so in its own season. */
export function newCareer(
  seed,
  player,
  game = { ...memoryGame(seed), store: objectStore() },
  user = { id: '1', name: 'Sim' },
) {
  const dice = seededDice(seed + 1_000_000);
  game.pass(between(dice, 0, 364) * DAY);
  return {
    visit: visitBy(game, user),
    dice,
    player,
    searches: 0,
    isTracking: false,
    /** The searches made by each milestone. */
    reached: {},
    /** The searches made by the first species, the second, and so on. */
    searchesByCatch: [],
    /** The searches in a row with no new species, badge or achievement, until the Pokédex was complete. */
    withoutProgress: newStretch(),
    /** The same over the whole career, where a form, a species' first shiny and a mastery count as well. */
    withNothingNew: newStretch(),
    /** The wallet at the end of each day. */
    days: [],
  };
}

function reach(career, milestone, isReached) {
  if (isReached) career.reached[milestone] ??= career.searches;
}

function noteProgress(career) {
  return play(career.visit, async (turn) => {
    const { game, tx, trainer } = turn;
    const standings = await leagueStandings(turn);
    const achievements = await tx.get(achievementLogs, trainer.id);
    const honours = sum(standings.map(({ badges }) => badges)) + (achievements?.claimed.length ?? 0);
    if (!career.reached['all species'])
      noteStretch(career.withoutProgress, career.searches, honours + trainer.speciesCaught);
    noteStretch(career.withNothingNew, career.searches, honours + sum((await readDex(turn)).map(collectedIn)));
    while (career.searchesByCatch.length < trainer.speciesCaught) career.searchesByCatch.push(career.searches);
    const { finishedRegions } = await editSearchLog(turn);
    reach(career, 'first badge', trainer.badges >= 1);
    reach(career, 'eighth badge', trainer.badges >= 8);
    reach(career, 'champion', isChampionOf(standings[0]));
    reach(career, 'every champion', standings.every(isChampionOf));
    reach(career, 'second region', regionGates(game.content, trainer.speciesCaught)[1]?.open);
    reach(career, 'all of Kanto', finishedRegions.includes('Kanto'));
    reach(career, 'all species', trainer.speciesCaught === game.catalog.all.length);
  });
}

/** A newcomer looks at the box and the gyms often, and a veteran once in 50 searches. */
function searchesBetweenChores({ searches, player }) {
  if (player.searchesADay > 1000) return 500;
  if (searches <= 200) return 2;
  return searches <= 1000 ? 10 : 50;
}

async function doChores(career) {
  const { visit } = career;
  await clearDuplicates(visit);
  if (career.player.shops && !career.reached['first evolution']) {
    await claimRewards(visit, null);
    await buyEvolutionCandy(visit);
  }
  reach(career, 'first evolution', await evolveNewSpecies(visit));
  if (career.searches % career.player.searchesADay !== 0) await climbLeague(career, career.searches, false);
}

async function shop(career) {
  const { visit, player, days } = career;
  if (player.teamFirst) await climbLeague(career, days.length, true);
  const hasAllCandy = await buyEvolutionCandy(visit);
  reach(career, 'first evolution', await evolveNewSpecies(visit));
  await climbLeague(career, days.length, hasAllCandy);
  if (!hasAllCandy) return;
  if (career.isTracking) await renewItem(visit, 'radar');
  await renewItem(visit, 'charm', KEPT_FOR_NEEDS);
}

async function endDay(career) {
  const { visit, player, days } = career;
  await playPuzzle(career);
  for (let fight = 0; fight < FIGHTS_A_DAY; fight++) {
    await playBattle(career);
    await playRematch(career);
  }
  await sellCandy(visit);
  await claimRewards(visit, null);
  if (player.shops) await shop(career);
  else await climbLeague(career, days.length, false);
  await claimRewards(visit, null);
  const wallet = await play(visit, ({ tx, trainer }) => tx.get(wallets, trainer.id));
  days.push(structuredClone(wallet ?? newWallet()));
  visit.game.pass(DAY);
}

/** Plays on until `limit` searches have been made, or every one of `goals` is reached. */
export async function playCareer(career, limit, goals = ['the end']) {
  while (career.searches < limit && goals.some((goal) => !career.reached[goal])) {
    const { wild, outcome, meter, mastery } = await searchOnce(career);
    career.searches++;
    const isChoreTime = career.searches % searchesBetweenChores(career) === 0;
    if (isChoreTime) await doChores(career);
    if (career.searches % career.player.searchesADay === 0) await endDay(career);
    const mayBeNew = outcome.firstCatch || mastery?.first || wild.shiny || wild.form;
    if (isChoreTime || mayBeNew) await noteProgress(career);

    const trackingEnded = meter !== undefined && meter.kind !== 'moved';
    const mayStartTracking = !career.isTracking && career.searches % 50 === 0;
    if (trackingEnded || mayStartTracking) career.isTracking = await trackNext(career);
  }
  return career;
}

/** The coins that each day made. */
export function dailyIncome({ days }) {
  const totals = days.map(({ earned }) => sum(Object.values(earned)));
  return totals.map((total, day) => total - (totals[day - 1] ?? 0));
}

async function trackToTheEnd(career, name) {
  await startTracking(career.visit, name);
  for (let searches = 1; ; searches++) {
    const { meter } = await searchOnce(career);
    if (meter.kind !== 'moved') return searches;
  }
}

/** How many searches a newcomer needs to track one species down, with no item. */
export function searchesToTrack(seed, player, name) {
  return trackToTheEnd(newCareer(seed, player), name);
}

/** How many more they need for its shiny, if they hunt it at once. */
export async function searchesToHunt(seed, player, name) {
  const career = newCareer(seed, player);
  await trackToTheEnd(career, name);
  return trackToTheEnd(career, name);
}

/** One result for each of `count` seeds in a row. */
export async function overSeeds(firstSeed, count, run) {
  const results = [];
  for (let seed = firstSeed; seed < firstSeed + count; seed++) results.push(await run(seed));
  return results;
}

export function medianSearches(careers, milestone) {
  return median(careers.map(({ reached }) => reached[milestone] ?? Number.POSITIVE_INFINITY));
}
