// The screen of /track, and the meter as a search's result shows it.

import { METER_LENGTH, POINTS } from '../../engine/catching/tracking.ts';
import type { MeterChange } from '../../engine/encounter.ts';
import { idOf } from '../../engine/species.ts';
import type { Hunt } from '../../game/catching/hunt.ts';
import type { Meter, TrackingView } from '../../game/catching/tracking.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import { portrait } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { bar, dexNumber, lines, plain } from '../text.ts';

/** Markdown. A species that was chosen by its number keeps its name hidden until it has been seen. */
function quarryName({ t, speciesName }: Reader, { species, knownBy }: Meter): string {
  if (knownBy === 'number') return t('pokedex.unseenLabel', { number: dexNumber(species.number) });
  return plain(speciesName(species));
}

function meterBar({ t }: Reader, { points, length }: Meter): string {
  return `${bar(points, length)} ${t('track.points', { points: Math.min(points, length), length })}`;
}

function progressLines(reader: Reader, { kind, change }: MeterChange, meter: Meter): string {
  const { t } = reader;
  const { points, length } = meter;
  const species = quarryName(reader, meter);
  if (kind === 'found') return t('track.found');
  if (kind === 'shiny') return t('track.hunt.over');
  if (kind === 'not-needed') return t('track.notNeeded', { species, points });
  if (points >= length) return t('track.full', { species });
  const shown = { species, meter: meterBar(reader, meter), change: Math.abs(change) };
  if (change === 0) return t('track.meter.still', shown);
  return t(change > 0 ? 'track.meter.up' : 'track.meter.down', shown);
}

/** `caughtQuarry` is whether the guess caught what a full meter brought. The points that it spent are no loss. */
export function meterLines(reader: Reader, move: MeterChange, meter: Meter, caughtQuarry: boolean): string {
  const hunt = move.kind === 'moved' ? meter.hunt : undefined;
  return lines(
    progressLines(reader, caughtQuarry ? { ...move, change: 0 } : move, meter),
    hunt && reader.t('track.hunt.odds', { odds: hunt.oneIn }),
  );
}

function huntLines({ t }: Reader, { catches, oneIn }: Hunt, presentOdds: number | undefined): string {
  return lines(
    t('track.hunt.odds', { odds: oneIn }),
    presentOdds !== undefined && presentOdds < oneIn && t('track.hunt.present', { odds: presentOdds }),
    t('track.hunt.catches', { catches }),
  );
}

/** The values are names, since a number would give away that of a species never seen. */
function missingMenu({ offered }: TrackingView, reader: Reader): Row {
  const { t } = reader;
  const options = offered.map(({ species, entry }) => ({
    value: entry ? idOf(species) : species.name,
    label: reader.speciesName(species),
    description: t(`track.rarity.${species.rarity}`, { length: METER_LENGTH[species.rarity] }),
    emoji: reader.typeEmoji(species.types[0]),
  }));
  const distinct = options.filter(({ value }, at) => options.findIndex((other) => other.value === value) === at);
  return menu(controlsOf('track', reader.id)('pick'), t('track.menu'), distinct);
}

function idleFace({ points, missing }: TrackingView, { t }: Reader): Screen {
  return {
    embed: {
      title: t('track.title'),
      description: lines(
        t(missing > 0 ? 'track.choose' : 'track.nothingMissing'),
        points > 0 && t('track.saved', { points }),
        t('track.rules', POINTS),
      ),
      color: COLOURS.grass,
    },
  };
}

function meterFace(meter: Meter, { answersToGo: answers, presentOdds }: TrackingView, reader: Reader): Screen {
  const { t } = reader;
  const { species, knownBy, hunt } = meter;
  const name = quarryName(reader, meter);
  const isNamed = knownBy !== 'number';
  return {
    embed: {
      title: t(hunt ? 'track.hunt.title' : 'track.titleWith', { species: name }),
      description: lines(
        meterBar(reader, meter),
        answers > 0 ? t('track.answersToGo', { answers }) : t('track.full', { species: name }),
        hunt && huntLines(reader, hunt, presentOdds),
        t('track.rules', POINTS),
      ),
      color: isNamed ? reader.colourOf(species) : COLOURS.grey,
    },
    ...(isNamed && { picture: portrait(reader, 'wild', species, hunt !== undefined) }),
  };
}

export function trackingScreen(view: TrackingView, reader: Reader): Screen {
  const { t } = reader;
  const { meter, news } = view;
  return {
    ...(meter ? meterFace(meter, view, reader) : idleFace(view, reader)),
    content: news && t(`track.news.${news}`),
    rows: [
      missingMenu(view, reader),
      row(
        openButton(reader, 'search', { style: 'success' }),
        meter && button(controlsOf('track', reader.id)('stop'), t('track.stop')),
      ),
      row(openButton(reader, 'pokedex'), homeButton(reader)),
    ],
  };
}
