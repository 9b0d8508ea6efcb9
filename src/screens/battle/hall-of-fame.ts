import type { Fighter } from '../../engine/battle/fighter.ts';
import type { HallView } from '../../game/battle/hall-of-fame.ts';
import { drawHallOfFame } from '../../pictures/hall-of-fame.ts';
import { pictureOf } from '../../pictures/picture.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { bold, lines, plain } from '../text.ts';
import { fighterName } from './fighters.ts';

function hallPicture({ entry: { region, team }, league }: HallView, reader: Reader): Screen['picture'] {
  const gyms = league.leaders.filter(({ isChampion }) => !isChampion);
  return {
    of: pictureOf(drawHallOfFame, {
      kind: 'hall-of-fame',
      region,
      badges: gyms.map(({ type }) => reader.colourOf({ types: [type] })),
      looks: team.map(({ sprite, shiny }) => ({ sprite, shiny })),
    }),
    alt: reader.t('hall.alt', { names: reader.allOf(team.map((one) => fighterName(reader, one))) }),
  };
}

function memberLine(reader: Reader, member: Fighter): string {
  const mark = member.shiny ? '✨' : reader.typeEmoji(member.types[0]);
  return `-# ${mark} ${bold(fighterName(reader, member))} · ${reader.t('shared.cp', { cp: member.cp ?? 0 })}`;
}

function portraitScreen(view: HallView, reader: Reader, prizes?: string): Screen {
  const { region, at, team } = view.entry;
  const { t } = reader;
  return {
    embed: {
      author: { name: t('hall.heading', { date: reader.utcDate(at) }) },
      title: t('hall.title', { region: reader.regionName(region) }),
      description: lines(
        t('hall.champion', { name: bold(view.trainerName) }),
        ...team.map((member) => memberLine(reader, member)),
        prizes,
      ),
      color: COLOURS.gold,
    },
    picture: hallPicture(view, reader),
  };
}

function entryMenu({ hall, entry }: HallView, reader: Reader): Row {
  const { t } = reader;
  const others = hall.filter((other) => other !== entry);
  const options = others.map(({ id, region, at }) => ({
    value: id,
    label: t('gym.league', { region: reader.regionName(region) }),
    description: reader.utcDate(at),
    emoji: '🏆',
  }));
  return menu(controlsOf('gym', reader.id)('pick-hall'), t('hall.menu'), options);
}

function nextLeagueLine({ next }: HallView, { t, regionName }: Reader): string | undefined {
  if (!next) return undefined;
  const region = plain(regionName(next.region.name));
  if (next.open) return t('hall.nextOpen', { region });
  return t('hall.nextClosed', { region, needed: next.opensAt, caught: next.speciesCaught });
}

/** `prizes` is given when this is the result of the battle itself. */
export function hallScreen(view: HallView, reader: Reader, prizes?: string): Screen {
  const control = controlsOf('gym', reader.id, view.entry);
  const post = button(control('post-hall'), reader.t('hall.post'), { style: 'success', emoji: '📣' });
  return {
    ...portraitScreen(view, reader, lines(prizes, nextLeagueLine(view, reader))),
    rows: [entryMenu(view, reader), row(post, openButton(reader, 'gym'), homeButton(reader))],
  };
}

/** The copy for the channel. Its one button opens a new message, so nothing ever replaces the picture. */
export function postedHallScreen(view: HallView, reader: Reader): Screen {
  return {
    ...portraitScreen(view, reader),
    rows: [row(openButton(reader, 'gym', { label: reader.t('hall.takeOn') }))],
  };
}
