// More…: every mode with a line about it, and the trainer's own pages.

import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { type Destination, homeButton, languageButton, openButton } from '../navigation.ts';
import { type AddsToScreens, offersTo } from '../offers.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { TRAINER_CARD } from './trainer-card.ts';

const ROWS_OF_MODES = 3;

interface Entrance {
  to: Destination;
  about: string | undefined;
}

export function entranceOf({ t }: Reader, { entrance, lines: help = {} }: AddsToScreens): Entrance | undefined {
  const [about] = help.play ?? help.together ?? help.collect ?? [];
  return entrance && { to: entrance.to, about: about && t(about) };
}

/** Only a server has a leaderboard. */
function entrances(reader: Reader, inServer: boolean): Entrance[] {
  const own = (to: 'gym' | 'team' | 'track' | 'leaderboard') => ({ to, about: reader.t(`help.line.${to}`) });
  const offered = offersTo(reader).flatMap((area) => entranceOf(reader, area) ?? []);
  return [own('gym'), own('team'), own('track'), ...offered, ...(inServer ? [own('leaderboard')] : [])];
}

export function moreScreen(reader: Reader, inServer: boolean): Screen {
  const { t } = reader;
  const control = controlsOf('profile', reader.id);
  const modes = entrances(reader, inServer);
  // A phone fits three to a line only without their emoji.
  const buttons = modes.map(({ to }) => openButton(reader, to, { emoji: undefined }));
  const width = Math.ceil(buttons.length / ROWS_OF_MODES);
  // No button can open these, since they need a friend's name.
  const forTwo = offersTo(reader).flatMap(({ name, isForTwo }) => (isForTwo ? `/${name}` : []));
  return {
    embed: {
      title: t('profile.moreTitle'),
      description: lines(...modes.map(({ about }) => about && `- ${about}`)),
      color: COLOURS.grass,
      ...(forTwo.length > 0 && { footer: { text: t('profile.together', { commands: reader.oneOf(forTwo) }) } }),
    },
    rows: [
      ...Array.from({ length: ROWS_OF_MODES }, (_, at) => row(...buttons.slice(at * width, (at + 1) * width))),
      row(
        button(control('achievements'), t('achievements.open')),
        button(control('records'), t('profile.recordsButton')),
        button(control('open', TRAINER_CARD), t('card.button')),
      ),
      row(homeButton(reader), languageButton(reader, controlsOf('language', reader.id)('open'))),
    ],
  };
}
