// A wild Pokémon and what came of guessing at it, wherever it is met: in a search, on the trail or as a spawn.

import { LATEST_COMEBACK } from '../../engine/catching/comebacks.ts';
import { CATCH_CANDY } from '../../engine/catching/guess.ts';
import type { Outcome, Wild } from '../../engine/encounter.ts';
import { STREAK_MARKS } from '../../engine/goals/achievements.ts';
import type { Species } from '../../engine/species.ts';
import type { Language } from '../../words/language.ts';
import { candyName } from '../candy-name.ts';
import type { ControlIds } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { COLOURS, statsLine } from '../looks.ts';
import { portrait } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { dexNumber, lines, plain } from '../text.ts';

const STREAK_WORTH_TELLING = 3;

/** The three numbers. Their ids differ only by place, and the places were shuffled. A clue strikes one place out. */
export function guessRow(wild: Wild, control: ControlIds<'guess'>, struck?: number): Row {
  const numbers = wild.choices.map((number, place) =>
    button(control('guess', place), dexNumber(number), place === struck ? { disabled: true } : { style: 'primary' }),
  );
  return row(...numbers);
}

export function wildScreen(reader: Reader, wild: Wild, species: Species, question: string): Screen {
  const { t, speciesName } = reader;
  return {
    embed: {
      title: t(wild.shiny ? 'wild.shinyAppeared' : 'wild.appeared', { species: plain(speciesName(wild)) }),
      description: lines(statsLine(reader, species, wild.cp), question),
      color: reader.colourOf(species),
    },
    picture: portrait(reader, 'wild', species, wild.shiny),
  };
}

function escapeLines({ t, speciesName }: Language, wild: Wild, outcome: Outcome): string {
  return lines(
    t('wild.answer', {
      species: plain(speciesName(wild)),
      number: dexNumber(wild.number),
      guessed: dexNumber(outcome.guessed),
    }),
    outcome.comesBack === true && t('wild.comesBack', { searches: LATEST_COMEBACK }),
    outcome.comesBack === false && t('wild.goneForGood'),
    outcome.streak >= STREAK_WORTH_TELLING && t('wild.streakEnds', { streak: outcome.streak }),
  );
}

function candyLine(reader: Reader, wild: Wild, total: number, isShared: boolean): string {
  const { t } = reader;
  const earned = { count: CATCH_CANDY, species: plain(candyName(reader, wild)) };
  if (total <= CATCH_CANDY) return t('wild.candy', earned);
  return t(isShared ? 'wild.candyAndTheirTotal' : 'wild.candyAndYourTotal', { total, ...earned });
}

function streakLine({ t }: Language, { streak, recordStreak, clued }: Outcome): string | undefined {
  if (clued) return streak > 0 ? t('wild.streakStays', { streak }) : undefined;
  if (streak < STREAK_WORTH_TELLING) return undefined;
  if (STREAK_MARKS.includes(streak)) return t('wild.streakMark', { streak });
  return t(recordStreak ? 'wild.recordStreak' : 'wild.streak', { streak });
}

/** What came of a guess, and only as much else as is news. `catcher` is given when the whole channel is reading. */
export function outcomeLines(reader: Reader, wild: Wild, outcome: Outcome, catcher?: string): string {
  if (!outcome.caughtId) return escapeLines(reader, wild, outcome);
  const { t, regionName } = reader;
  const isShared = catcher !== undefined;
  const facts = [`**${dexNumber(wild.number)}**`, t('shared.cp', { cp: wild.cp })];
  if (wild.shiny) facts.push(t('wild.shiny'));
  return lines(
    facts.join(' · '),
    candyLine(reader, wild, outcome.candies, isShared),
    outcome.firstCatch && t('wild.firstCatch'),
    outcome.recordCp && t(isShared ? 'wild.theirStrongest' : 'wild.yourStrongest'),
    streakLine(reader, outcome),
    outcome.openedRegion && t('wild.regionOpened', { region: plain(regionName(outcome.openedRegion)) }),
    outcome.questDone && t('shared.questDone'),
  );
}

function outcomeTitle({ t, speciesName }: Language, wild: Wild, caught: boolean, catcher?: string): string {
  const species = plain(speciesName(wild));
  if (!caught) return t('wild.escaped', { species });
  if (catcher === undefined) return t('wild.youCaught', { species });
  return t('wild.theyCaught', { catcher, species });
}

/** `catcher` is markdown, and is given when the whole channel is reading. */
export function outcomeScreen(
  reader: Reader,
  wild: Wild,
  species: Species,
  outcome: Outcome,
  catcher?: string,
): Screen {
  const caught = outcome.caughtId !== null;
  return {
    embed: {
      title: outcomeTitle(reader, wild, caught, catcher),
      description: outcomeLines(reader, wild, outcome, catcher),
      color: caught ? reader.colourOf(species) : COLOURS.grey,
    },
    picture: portrait(reader, caught ? 'caught' : 'escaped', species, wild.shiny),
  };
}
