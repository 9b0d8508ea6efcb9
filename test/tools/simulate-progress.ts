// Prints the tables in docs/balance.md, and fails if a target is missed. It takes about ten minutes of one core.
// `--seed 1` starts from another seed, and
// `early`, `searcher`, `tracking`, `hunt`, `whole`, `blind`, `others` or `script` runs only those parts.
// With packs, it tells instead how long their dex takes to fill, within `--minutes`.

import { parseArgs } from 'node:util';
import { loadCheckedContent } from '../../src/cli/content.ts';
import { loadPacksFolder } from '../../src/cli/settings.ts';
import { MINUTE } from '../../src/engine/calendar.ts';
import { CHOICES } from '../../src/engine/encounter.ts';
import { SetupError } from '../../src/setup-error.ts';
import { blind, hasty, keen, script, thrifty } from '../simulation/career/players.ts';
import {
  dailyIncome,
  median,
  medianSearches,
  newCareer,
  overSeeds,
  playCareer,
  searchesToHunt,
  searchesToTrack,
  sum,
} from '../simulation/career.ts';
import { forecastDex } from '../simulation/dex-forecast.ts';
import { longestWaitForSpecies, searchesToFirstRare } from '../simulation/searcher.ts';

/** The rules were tuned on seeds below 3,000. */
const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '3001' }, minutes: { type: 'string', default: '30' } },
  allowPositionals: true,
});
const firstSeed = Number(values.seed);

const LONGEST_CAREER = 40_000;
const YEAR_OF_SEARCHES = 36_500;
const DAY_OF_SEARCH_10_000 = 10_000 / keen.searchesADay;

const figure = (number) => number.toLocaleString('en', { maximumFractionDigits: 2 });

function report(measure, results, { least = 0, most = Number.POSITIVE_INFINITY } = {}) {
  const middle = median(results);
  const isMissed = middle < least || middle > most;
  const range = `${figure(Math.min(...results))} to ${figure(Math.max(...results))}`;
  console.log(`| ${measure} | ${figure(middle)} | ${range} | ${results.length} |${isMissed ? ' MISSED' : ''}`);
  if (isMissed) process.exitCode = 1;
}

function reportMilestone(who, careers, milestone, target) {
  const searches = careers.map(({ reached }) => reached[milestone] ?? Number.POSITIVE_INFINITY);
  report(`${who}: ${milestone}`, searches, target);
}

/** A blind presser must need more than twice the searches. */
const halfPaceOf = (careers, milestone) => ({ least: 2 * medianSearches(careers, milestone) + 1 });

function playMany(count, player, limit, goals) {
  return overSeeds(firstSeed, count, (seed) => playCareer(newCareer(seed, player), limit, goals));
}

function weeksUnspent(career) {
  const lastWeek = dailyIncome(career).slice(DAY_OF_SEARCH_10_000 - 7, DAY_OF_SEARCH_10_000);
  return career.days[DAY_OF_SEARCH_10_000 - 1].coins / sum(lastWeek);
}

const expertCoins = ({ days }) => days[DAY_OF_SEARCH_10_000 - 1].earned.expert ?? 0;

/** These take the longest, and two parts need them. */
let keenCareers;
function playKeenCareers() {
  keenCareers ??= playMany(3, keen, YEAR_OF_SEARCHES);
  return keenCareers;
}

const PARTS = {
  async early() {
    const targets = { 'first badge': 40, 'first evolution': 50, 'second region': 400 };
    const goals = Object.keys(targets);
    const known = await playMany(41, keen, 1500, goals);
    const guessed = await playMany(41, blind, 1500, goals);
    for (const [goal, most] of Object.entries(targets)) {
      reportMilestone('Keen', known, goal, { most });
      reportMilestone('Blind', guessed, goal, halfPaceOf(known, goal));
    }
  },

  async searcher() {
    report('Searcher: first rare', await overSeeds(firstSeed, 41, searchesToFirstRare), { most: 100 });
    const careers = await overSeeds(firstSeed, 5, (seed) => longestWaitForSpecies(seed, LONGEST_CAREER));
    report(
      'Searcher: longest wait for a missing species',
      careers.map(({ longest }) => longest),
      { most: 40 },
    );
    report(
      'Searcher: all but the legendaries',
      careers.map(({ searches }) => searches),
    );
  },

  async tracking() {
    for (const [name, most] of [
      ['Lapras', 100],
      ['Mewtwo', 300],
    ]) {
      const known = await overSeeds(firstSeed, 51, (seed) => searchesToTrack(seed, keen, name));
      const guessed = await overSeeds(firstSeed, 21, (seed) => searchesToTrack(seed, blind, name));
      report(`Keen: tracking ${name}`, known, { most });
      report(`Blind: tracking ${name}`, guessed, { least: 2 * median(known) + 1 });
    }
  },

  async hunt() {
    const known = await overSeeds(firstSeed, 61, (seed) => searchesToHunt(seed, keen, 'Pidgey'));
    const guessed = await overSeeds(firstSeed, 21, (seed) => searchesToHunt(seed, blind, 'Pidgey'));
    report('Keen: a shiny Pidgey', known, { least: 600, most: 1200 });
    report('Blind: a shiny Pidgey', guessed, { least: 2 * median(known) + 1 });
  },

  async whole() {
    const careers = await playKeenCareers();
    reportMilestone('Keen', careers, 'champion', { least: 1000 });
    reportMilestone('Keen', careers, 'all of Kanto', { most: 3500 });
    reportMilestone('Keen', careers, 'all species', { least: 10_000, most: 25_000 });
    reportMilestone('Keen', careers, 'every champion');
    report(
      'Keen: longest stretch without progress',
      careers.map(({ withoutProgress }) => withoutProgress.longest),
      { most: 300 },
    );
    report(
      'Keen: longest stretch with nothing new',
      careers.map(({ withNothingNew }) => withNothingNew.longest),
      { most: 150 },
    );
    report("Keen: weeks' income unspent at search 10,000", careers.map(weeksUnspent), { most: 1 });
    report(
      'Keen: coins on a median day',
      careers.map((career) => median(dailyIncome(career))),
    );
  },

  async blind() {
    const goals = ['champion', 'all of Kanto'];
    const known = await playKeenCareers();
    const guessed = await playMany(3, blind, 15_000);
    for (const goal of goals) reportMilestone('Blind', guessed, goal, halfPaceOf(known, goal));
    const keenCoins = known.map(expertCoins);
    report('Keen: coins from expert searches, by search 10,000', keenCoins);
    report('Blind: coins from expert searches, by search 10,000', guessed.map(expertCoins), {
      most: (median(keenCoins) - 1) / 2,
    });
  },

  async others() {
    reportMilestone('Hasty', await playMany(9, hasty, 5000, ['champion']), 'champion', { least: 1000 });
    const savers = await playMany(3, thrifty, LONGEST_CAREER, ['all species']);
    reportMilestone('Thrifty', savers, 'all of Kanto');
    reportMilestone('Thrifty', savers, 'all species');
    report(
      'Thrifty: longest stretch without progress',
      savers.map(({ withoutProgress }) => withoutProgress.longest),
    );
  },

  async script() {
    const players = await playMany(3, keen, 1000);
    const keenDay = median(players.flatMap(dailyIncome));
    const scripts = await playMany(3, script, 9 * script.searchesADay);
    const timesKeen = (choose) => scripts.map((career) => choose(dailyIncome(career)) / keenDay);
    report("Script: its median day, in a keen player's days", timesKeen(median), { most: 5 });
    report(
      "Script: its best day, in a keen player's days",
      timesKeen((days) => Math.max(...days)),
    );
  },
};

async function printTables() {
  console.log('| Measure | Median | Range | Careers |\n|---|---|---|---|');
  for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[part]();
}

async function printForecast(packsFolder) {
  const minutes = Number(values.minutes);
  if (!(minutes > 0)) throw new SetupError('--minutes takes a number above 0, such as 10.');
  const { content, summary } = await loadCheckedContent({ packsFolder });
  if (content.catalog.all.length < CHOICES) throw new SetupError(`A game needs at least ${CHOICES} species.`);
  console.log(`${summary}. A large game takes a while, but no more than ${minutes} min.\n`);
  const end = Date.now() + minutes * MINUTE;
  console.log((await forecastDex(content, firstSeed, () => Date.now() > end)).join('\n'));
}

try {
  const packsFolder = loadPacksFolder();
  await (packsFolder && positionals.length === 0 ? printForecast(packsFolder) : printTables());
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
