import type { EncounterView } from '../../game/catching/search.ts';
import { english } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { door } from '../legacy.ts';
import type { Screen } from '../screen.ts';
import { guessRow, outcomeScreen, wildScreen } from './wild.ts';

export function encounterScreen(
  { id, wild, species, region, outcome, firstEver }: EncounterView,
  owner: string,
): Screen {
  if (!outcome) {
    const question = firstEver
      ? 'Press its Pokédex number to catch it. Not sure? Guess: a miss shows the answer.'
      : 'What is its Pokédex number?';
    return {
      ...wildScreen(english, wild, species, question),
      rows: [guessRow(wild, controlsOf('search', owner, { id }))],
    };
  }
  const again = button(controlsOf('search', owner)('open', region ?? ''), 'Search again', {
    style: 'success',
    emoji: '🌿',
  });
  const card =
    outcome.caughtId && button(controlsOf('pokemon', owner, { id: outcome.caughtId })('open'), 'View', { emoji: '🔍' });
  return {
    ...outcomeScreen(english, wild, species, outcome),
    rows: [row(again, outcome.questDone ? door('profile', owner) : card || door('pokedex', owner))],
  };
}
