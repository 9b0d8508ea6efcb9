import type { Incense } from '../../engine/server/incense.ts';
import type { SpawnGuess, SpawnView } from '../../game/server/spawns.ts';
import { guessRow, outcomeScreen, wildScreen } from '../catching/wild.ts';
import { controlsOf } from '../control-id.ts';
import { row } from '../controls.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { dexNumber, fromNow, lines, plain } from '../text.ts';
import { incenseButton, nextSpawnButton } from './incense.ts';

export function spawnScreen(view: SpawnView, reader: Reader): Screen {
  const { t } = reader;
  const { id, wild, species, deadline, pingRole, trackers, incenseLeft } = view;
  const question = lines(
    t('spawn.question', { when: fromNow(deadline) }),
    incenseLeft !== undefined && t('incense.brought', { left: incenseLeft }),
  );
  return {
    ...wildScreen(reader, wild, species, question),
    content: lines(
      pingRole && t('spawn.ping', { role: `<@&${pingRole}>` }),
      trackers.length > 0 && t('ping.spawned', { trainers: trackers.map((one) => `<@${one}>`).join(' ') }),
    ),
    ping: trackers,
    pingRole,
    // A server's AutoMod may take many mentions for spam.
    ...(trackers.length > 0 && { ifBlocked: () => spawnScreen({ ...view, trackers: [] }, reader) }),
    rows: [guessRow(wild, controlsOf('spawn', '', { id }))],
  };
}

function onwardRows(reader: Reader, incense: Incense | undefined): Row[] {
  return [
    row(incense ? nextSpawnButton(reader, incense) : incenseButton(reader)),
    row(openButton(reader, 'search', { label: reader.t('spawn.findYourOwn') }), homeButton(reader)),
  ];
}

/** Takes the place of a spawn whose time is up. `reader` is the shared one. */
export function spawnLeftScreen(incense: Incense | undefined, reader: Reader): Screen {
  return { content: reader.t('spawn.left'), rows: onwardRows(reader, incense) };
}

/** The whole channel sees it, so `reader` is the shared one. */
export function spawnTakenScreen(guess: SpawnGuess, catcher: string, reader: Reader): Screen {
  const { wild, species, outcome, incense } = guess;
  return {
    ...outcomeScreen(reader, wild, species, outcome, plain(catcher)),
    rows: onwardRows(reader, incense),
  };
}

export function spawnMissedScreen({ wild, outcome, incense }: SpawnGuess, reader: Reader): Screen {
  const species = plain(reader.speciesName(wild));
  return {
    content: reader.t('spawn.missed', { species, answer: dexNumber(wild.number), guessed: dexNumber(outcome.guessed) }),
    rows: [row(incense && nextSpawnButton(reader, incense)), row(openButton(reader, 'search'), homeButton(reader))],
  };
}
