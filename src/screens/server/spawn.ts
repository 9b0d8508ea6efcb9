import type { SpawnGuess, SpawnView } from '../../game/server/spawns.ts';
import { guessRow, outcomeScreen, wildScreen } from '../catching/wild.ts';
import { controlsOf } from '../control-id.ts';
import { row } from '../controls.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { dexNumber, fromNow, plain } from '../text.ts';

export function spawnScreen({ id, wild, species, deadline }: SpawnView, reader: Reader): Screen {
  const question = reader.t('spawn.question', { when: fromNow(deadline) });
  return { ...wildScreen(reader, wild, species, question), rows: [guessRow(wild, controlsOf('spawn', '', { id }))] };
}

/** The whole channel sees it, so `reader` is the shared one. */
export function spawnTakenScreen({ wild, species, outcome }: SpawnGuess, catcher: string, reader: Reader): Screen {
  return {
    ...outcomeScreen(reader, wild, species, outcome, plain(catcher)),
    rows: [row(openButton(reader, 'search', { label: reader.t('spawn.findYourOwn') }), homeButton(reader))],
  };
}

export function spawnMissedScreen({ wild, outcome }: SpawnGuess, reader: Reader): Screen {
  const species = plain(reader.speciesName(wild));
  return {
    content: reader.t('spawn.missed', { species, answer: dexNumber(wild.number), guessed: dexNumber(outcome.guessed) }),
    rows: [row(openButton(reader, 'search'), homeButton(reader))],
  };
}
