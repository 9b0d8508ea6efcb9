import type { Outcome } from '../../engine/catching/encounter.ts';
import { CATCH_CANDY } from '../../engine/catching/guess.ts';
import type { Wild } from '../../engine/catching/wild.ts';
import type { Species } from '../../engine/species.ts';
import type { EncounterView } from '../../game/catching/search.ts';
import type { Portrait } from '../../pictures/scenes.ts';
import { type ControlIds, controlsOf } from '../control-id.ts';
import { button, door, row } from '../controls.ts';
import { COLOURS, colourOf, typeLine } from '../looks.ts';
import type { Row, Screen } from '../screen.ts';
import { candies, dexNumber, figure, lines, plain } from '../text.ts';

const RARITIES = { common: '', uncommon: '', rare: '💎 Rare', legendary: '👑 Legendary' };
const STREAK_WORTH_TELLING = 3;
export const QUEST_DONE = '🎁 A daily quest is done. Claim it in **Profile**.';

export function portrait(moment: Portrait['moment'], species: Species, shiny = false): Screen['picture'] {
  const name = `${shiny ? 'shiny ' : ''}${species.name}`;
  const alt = {
    wild: `A wild ${name}`,
    caught: `The ${name} beside a Poké Ball`,
    escaped: `The ${name} runs off`,
    posing: `Your ${name}`,
  };
  return {
    of: { kind: 'portrait', moment, type: species.types[0], look: { sprite: species.sprite, shiny } },
    alt: alt[moment],
  };
}

export function statsLine(species: Species, cp: number): string {
  return [`**CP ${figure(cp)}**`, typeLine(species), RARITIES[species.rarity]].filter(Boolean).join(' · ');
}

/** The three numbers. Their ids differ only by place, and the places were shuffled. */
export function guessRow(wild: Wild, control: ControlIds): Row {
  return row(
    ...wild.choices.map((number, place) => button(control('guess', place), dexNumber(number), { style: 'primary' })),
  );
}

/** The embed and picture of a wild Pokémon, wherever it is met. */
export function wildScreen(wild: Wild, species: Species, question: string): Screen {
  return {
    embed: {
      title: `A wild ${wild.shiny ? '✨ shiny ' : ''}${plain(wild.name)} appeared!`,
      description: lines(statsLine(species, wild.cp), question),
      color: colourOf(species),
    },
    picture: portrait('wild', species, wild.shiny),
  };
}

/** What came of a guess, and only as much else as is news. */
export function outcomeLines(wild: Wild, outcome: Outcome, catcher?: string): string {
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
export function outcomeScreen(wild: Wild, species: Species, outcome: Outcome, catcher?: string): Screen {
  const caught = outcome.caughtId !== null;
  return {
    embed: {
      title: caught ? `${catcher ?? 'You'} caught ${plain(wild.name)}!` : `${plain(wild.name)} escaped!`,
      description: outcomeLines(wild, outcome, catcher),
      color: caught ? colourOf(species) : COLOURS.grey,
    },
    picture: portrait(caught ? 'caught' : 'escaped', species, wild.shiny),
  };
}

export function encounterScreen(
  { id, wild, species, region, outcome, firstEver }: EncounterView,
  owner: string,
): Screen {
  if (!outcome) {
    const question = firstEver
      ? 'Press its Pokédex number to catch it. Not sure? Guess: a miss shows the answer.'
      : 'What is its Pokédex number?';
    return { ...wildScreen(wild, species, question), rows: [guessRow(wild, controlsOf('search', owner, { id }))] };
  }
  const again = button(controlsOf('search', owner)('open', region ?? ''), 'Search again', {
    style: 'success',
    emoji: '🌿',
  });
  const card =
    outcome.caughtId && button(controlsOf('pokemon', owner, { id: outcome.caughtId })('open'), 'View', { emoji: '🔍' });
  return {
    ...outcomeScreen(wild, species, outcome),
    rows: [row(again, outcome.questDone ? door('profile', owner) : card || door('pokedex', owner))],
  };
}
