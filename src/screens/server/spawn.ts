import type { Outcome } from '../../engine/catching/encounter.ts';
import type { SpawnView } from '../../game/server/spawns.ts';
import { english } from '../../words/language.ts';
import { guessRow, outcomeScreen, wildScreen } from '../catching/wild.ts';
import { controlsOf } from '../control-id.ts';
import { row } from '../controls.ts';
import { door } from '../legacy.ts';
import type { Screen } from '../screen.ts';
import { dexNumber, fromNow, plain } from '../text.ts';

export function spawnScreen({ id, wild, species, deadline }: SpawnView): Screen {
  const question = `First to press its Pokédex number takes it. One guess each; it leaves ${fromNow(deadline)}.`;
  return { ...wildScreen(english, wild, species, question), rows: [guessRow(wild, controlsOf('spawn', '', { id }))] };
}

export function spawnTakenScreen({ wild, species }: SpawnView, outcome: Outcome, catcher: string): Screen {
  return {
    ...outcomeScreen(english, wild, species, outcome, plain(catcher)),
    rows: [row(door('search', '', { label: 'Find your own' }), outcome.questDone && door('profile', ''))],
  };
}

export function spawnMissedScreen({ wild }: SpawnView, { guessed }: Outcome, owner: string): Screen {
  return {
    content: `${plain(wild.name)} is **${dexNumber(wild.number)}**, not ${dexNumber(guessed)}. That was your one guess at this one.`,
    rows: [row(door('search', owner))],
  };
}
