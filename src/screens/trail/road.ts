import { expectedHunt, HUNT_DAYS, MEDICINE_HEALS, patientOf, REST_DAYS, restHeals } from '../../engine/trail/camp.ts';
import {
  daysOfFood,
  daysToWinter,
  foodPerDay,
  MILES_PER_CELL,
  PACE,
  type Way,
  WINTER,
  waysAhead,
} from '../../engine/trail/conditions.ts';
import type { Sight } from '../../engine/trail/expedition.ts';
import { DIRECTIONS, type Direction, distance, FINISH, locationAt } from '../../engine/trail/map.ts';
import type { TrailView } from '../../game/trail/view.ts';
import { row } from '../controls.ts';
import { counted, figure } from '../legacy.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { loadOffer } from './depot.ts';
import { newsOf } from './news.ts';
import { isLegal, moveButton, panelButton, paragraphs } from './parts.ts';
import { mapPicture } from './pictures.ts';
import { calendar, partyAtAGlance, supplies } from './status.ts';
import { capital, days, depotName, nameOf, percent, TERRAIN_LOOKS } from './words.ts';

const ARROWS: Record<Direction, string> = { west: '⬅️', north: '⬆️', south: '⬇️', east: '➡️' };
const WEATHER = { cold: '🥶', heat: '🥵' };
const TOO_SLOW = { mark: '❄️', words: 'winter would come first' };
const HUNGRY = { mark: '⚠️', words: 'the food would run out' };
/** About what a move takes at a steady pace, with its share of delays. */
const USUAL_DAYS = 7;

const isOnward = (direction: Direction): boolean => direction === 'west' || direction === 'north';

/** A way's line has room on a phone only for the mark, so the words are given once, below. */
function warningOf(sight: Sight, way: Way): typeof HUNGRY | undefined {
  if (way.days + (way.cell === FINISH ? 0 : 1) > daysToWinter(sight)) return TOO_SLOW;
  return way.days > daysOfFood(sight) ? HUNGRY : undefined;
}

function wayLine({ sight, theme }: TrailView, way: Way): string {
  const { depot } = locationAt(sight.map, way.cell);
  const place =
    way.cell === FINISH ? `🏁 ${theme.finish}` : depot ? `🏪 ${depotName(theme, depot)}` : theme.terrains[way.terrain];
  const risk = way.cell === FINISH ? '' : way.crossing ? ' · a crossing' : ` · ${percent(way.risk)} risk`;
  const marks = [way.weather && WEATHER[way.weather], warningOf(sight, way)?.mark].filter(Boolean);
  return [`${ARROWS[way.direction]} **${place}** · ${days(way.days)}${risk}`, ...marks].join('\u00a0');
}

/** What the buttons for staying put would cost, in small print. */
function stayingPut(view: TrailView): string {
  const { sight, theme } = view;
  const patient = isLegal(view, { kind: 'treat' }) && patientOf(sight);
  const rested = daysOfFood(sight) < REST_DAYS ? 'but you would starve' : `+${restHeals(sight)} health each`;
  const game = expectedHunt(sight);
  const notes = [
    isLegal(view, { kind: 'rest' }) && `Rest: ${days(REST_DAYS)}, ${rested}`,
    isLegal(view, { kind: 'hunt' }) &&
      `${theme.hunt.label}: ${days(HUNT_DAYS)}, about ${game} lb${game < foodPerDay(sight) * HUNT_DAYS ? ', less than you eat' : ''}`,
    game === 0 && `${theme.hunt.label}: nothing is left here`,
    patient && `Heal: +${MEDICINE_HEALS} for ${nameOf(patient)}`,
  ].filter(Boolean);
  return notes.length > 0 ? `-# ${notes.join('\n-# ')}` : '';
}

function advice({ sight, theme }: TrailView): string | undefined {
  const { cell, days: day } = sight.vehicle;
  if (day === 0) return `Head west and north for the flag at ${theme.finish}. Red roofs are depots.`;
  // Early on there is always time to make up, and a warning would only nag.
  const late = day > WINTER / 2 && distance(cell, FINISH) * USUAL_DAYS * PACE[sight.pace].time > daysToWinter(sight);
  if (!late) return undefined;
  return `⏳ **Winter may get there first.**${sight.pace === 'gruelling' ? '' : ' You can quicken the pace in Camp.'}`;
}

export function roadScreen(view: TrailView): Screen {
  const { sight, theme } = view;
  const { cell, party } = sight.vehicle;
  const { terrain, depot } = locationAt(sight.map, cell);
  const offer = depot && loadOffer(view, depot);
  const ways = waysAhead(sight);
  const warnings = new Set(ways.flatMap((way) => warningOf(sight, way) ?? []));
  const left = distance(cell, FINISH);
  const place = depot ? `🏪 ${depotName(theme, depot)}` : `${TERRAIN_LOOKS[terrain].emoji} ${theme.terrains[terrain]}`;
  return {
    embed: {
      author: { name: calendar(sight) },
      title: `${place} · ${counted(left, 'move')} to go`,
      color: TERRAIN_LOOKS[terrain].colour,
      description: paragraphs(
        lines(newsOf(view), advice(view)),
        lines(partyAtAGlance(party), supplies(view)),
        lines(
          ...ways.map((way) => wayLine(view, way)),
          ...[...warnings].map(({ mark, words }) => `-# ${mark} ${words}`),
          stayingPut(view),
          offer && `-# Restock: ${offer.words}`,
        ),
      ),
      footer: {
        text: `${capital(sight.pace)} pace · ${capital(sight.rations)} rations · ${figure(left * MILES_PER_CELL)} miles left`,
      },
    },
    picture: mapPicture(view),
    rows: [
      row(
        ...DIRECTIONS.map((choice) =>
          moveButton(view, { kind: 'travel', choice }, capital(choice), {
            style: isOnward(choice) ? 'primary' : 'plain',
          }),
        ),
      ),
      row(
        moveButton(view, { kind: 'rest' }, 'Rest'),
        moveButton(view, { kind: 'hunt' }, theme.hunt.label),
        moveButton(view, { kind: 'treat' }, 'Heal'),
        panelButton(view, 'camp', 'Camp'),
      ),
      row(
        offer && moveButton(view, { kind: 'load' }, `Restock ${offer.price}`, { style: 'success' }),
        depot && panelButton(view, 'buy', 'Shop', { emoji: '🏪' }),
      ),
    ],
  };
}
