// Home's button for every mode.

import type { ProfileView } from '../../game/profile/profile.ts';
import { isOn } from '../../game/switches.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, row } from '../controls.ts';
import { languageButton } from '../language/language.ts';
import { type Destination, openButton } from '../navigation.ts';
import { type AddsToScreens, offersTo } from '../offers.ts';
import type { Reader } from '../reader.ts';
import type { Row } from '../screen.ts';

const ROWS = 3;
/** A phone fits about four short labels to a line, and only without their emoji. */
const BUTTONS_IN_A_LINE = 4;

function hasNews({ waitingIn }: ProfileView, { name, homeNews }: AddsToScreens): boolean {
  return homeNews !== undefined && waitingIn.includes(name);
}

/** A mode's news, or else the commands to use with a friend, which no button can open. */
export function smallPrint(view: ProfileView, reader: Reader): string | undefined {
  const areas: readonly AddsToScreens[] = reader.setup.areas;
  const news = areas.find((area) => hasNews(view, area))?.homeNews;
  if (news) return reader.t(news);
  const commands = offersTo(reader).flatMap(({ name, isForTwo }) => (isForTwo ? `/${name}` : []));
  return commands.length > 0 ? reader.t('profile.together', { commands: reader.oneOf(commands) }) : undefined;
}

/** A mode that is off keeps its button for as long as it has news. */
function entrances(view: ProfileView, reader: Reader): Button[] {
  const areas: readonly AddsToScreens[] = reader.setup.areas;
  return areas.flatMap((area) => {
    const news = hasNews(view, area);
    if (!area.entrance || !(news || isOn(reader.setup, area.name))) return [];
    const { to, shortLabel } = area.entrance;
    return openButton(reader, to, {
      emoji: undefined,
      label: shortLabel && reader.t(shortLabel),
      style: news ? 'primary' : 'plain',
    });
  });
}

/** Four rows, under the one with Search. */
export function modeRows(view: ProfileView, reader: Reader): Row[] {
  const { t } = reader;
  const open = (mode: Destination, label?: string) => openButton(reader, mode, { emoji: undefined, label });
  const buttons = [
    open('battle'),
    open('gym'),
    open('team'),
    ...entrances(view, reader),
    open('track'),
    open('shop'),
    ...(view.inServer ? [open('leaderboard', t('profile.leaderboardButton'))] : []),
    button(controlsOf('profile', reader.id)('achievements'), t('achievements.open')),
    // The globe alone reads the same in every language.
    { ...languageButton(reader), label: undefined },
  ];
  const width = Math.max(BUTTONS_IN_A_LINE, Math.ceil(buttons.length / ROWS));
  const rows = Array.from({ length: ROWS }, (_, at) => row(...buttons.slice(at * width, (at + 1) * width)));
  return [row(open('pokedex'), open('caught'), open('transfer')), ...rows];
}
