import type { Outcome } from '../../engine/catching/encounter.ts';
import { CATCH_CANDY } from '../../engine/catching/guess.ts';
import type { Wild } from '../../engine/catching/wild.ts';
import type { Species } from '../../engine/species.ts';
import type { Language } from '../../words/language.ts';
import type { ControlIds } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { candies, figure, QUEST_DONE } from '../legacy.ts';
import { COLOURS, colourOf, statsLine } from '../looks.ts';
import { portrait } from '../pictures.ts';
import type { Row, Screen } from '../screen.ts';
import { dexNumber, lines, plain } from '../text.ts';

const STREAK_WORTH_TELLING = 3;

/** The three numbers. Their ids differ only by place, and the places were shuffled. */
export function guessRow(wild: Wild, control: ControlIds<'guess'>): Row {
  return row(
    ...wild.choices.map((number, place) => button(control('guess', place), dexNumber(number), { style: 'primary' })),
  );
}

/** The embed and picture of a wild Pokémon, wherever it is met. */
export function wildScreen(language: Language, wild: Wild, species: Species, question: string): Screen {
  return {
    embed: {
      title: `A wild ${wild.shiny ? '✨ shiny ' : ''}${plain(wild.name)} appeared!`,
      description: lines(statsLine(language, species, wild.cp), question),
      color: colourOf(species),
    },
    picture: portrait(language, 'wild', species, wild.shiny),
  };
}

/** What came of a guess, and only as much else as is news. */
export function outcomeLines(_language: Language, wild: Wild, outcome: Outcome, catcher?: string): string {
  const name = plain(wild.name);
  const notable = outcome.streak >= STREAK_WORTH_TELLING;
  if (!outcome.caughtId) {
    const answer = `${name} is **${dexNumber(wild.number)}**, not ${dexNumber(outcome.guessed)}. It will be back.`;
    return lines(answer, notable && `Your streak ends at ${outcome.streak}.`);
  }
  const total = outcome.candies > CATCH_CANDY ? ` (${catcher ? 'now' : 'you have'} ${figure(outcome.candies)})` : '';
  return lines(
    `**${dexNumber(wild.number)}** · CP ${figure(wild.cp)}${wild.shiny ? ' · ✨ Shiny' : ''}`,
    `🍬 +${candies(CATCH_CANDY, name)}${total}`,
    outcome.firstCatch && '📕 First catch of this species!',
    outcome.recordCp && `💪 ${catcher ? 'Their' : 'Your'} strongest catch yet!`,
    notable && `🔥 ${outcome.streak} in a row${outcome.recordStreak ? ', a new record!' : ''}`,
    outcome.openedRegion && `🗺️ **${outcome.openedRegion}** is now open!`,
    outcome.questDone && QUEST_DONE,
  );
}

/** `catcher` is markdown, and is given when the whole channel is reading. */
export function outcomeScreen(
  language: Language,
  wild: Wild,
  species: Species,
  outcome: Outcome,
  catcher?: string,
): Screen {
  const caught = outcome.caughtId !== null;
  return {
    embed: {
      title: caught ? `${catcher ?? 'You'} caught ${plain(wild.name)}!` : `${plain(wild.name)} escaped!`,
      description: outcomeLines(language, wild, outcome, catcher),
      color: caught ? colourOf(species) : COLOURS.grey,
    },
    picture: portrait(language, caught ? 'caught' : 'escaped', species, wild.shiny),
  };
}
