import { row } from '../../../screens/controls.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Row, Screen } from '../../../screens/screen.ts';
import type { TrailView } from '../moves/view.ts';
import { daysToWinter, PACE, type Way, WINTER, waysAhead } from '../rules/conditions.ts';
import type { TrailAction } from '../rules/legal-moves.ts';
import { BEST_LUCK, WORST_LUCK } from '../rules/luck.ts';
import { DIRECTIONS, type Direction, distance, FINISH, locationAt, type Terrain } from '../rules/map.ts';
import { living } from '../rules/party.ts';
import { ILLNESS } from '../rules/travel.ts';
import { themeName, themeText } from '../theme-words.ts';
import { campLines } from './camp-forecasts.ts';
import { loadOffer } from './depot.ts';
import { newsOf } from './news.ts';
import { actionButton, forecastFor, panelButton, paragraphs, smallPrint, tightLines } from './parts.ts';
import { mapPicture } from './pictures.ts';
import { calendar, partyAtAGlance, supplies } from './status.ts';
import { type LabelledAction, tallyLine } from './votes.ts';
import { hungerNote, type Warning, warningsOf, withWarnings } from './warnings.ts';
import { depotName, phrases } from './words.ts';

const TERRAIN_LOOKS: Record<Terrain, { emoji: string; colour: number }> = {
  plains: { emoji: '🌾', colour: 0x9ccb5a },
  forest: { emoji: '🌲', colour: 0x3f8f4a },
  mountains: { emoji: '⛰️', colour: 0x9a8f94 },
  desert: { emoji: '🌵', colour: 0xe6c377 },
  river: { emoji: '🌊', colour: 0x4f9be0 },
};
const ARROWS: Record<Direction, string> = { west: '⬅️', north: '⬆️', south: '⬇️', east: '➡️' };
/** About what a move takes at a steady pace, with its share of delays. */
const USUAL_DAYS = 7;
/** In characters: about five lines on a phone. */
const LONG_NEWS = 170;

const isOnward = ({ choice }: TrailAction): boolean => choice === 'west' || choice === 'north';

function destinationOf(view: TrailView, reader: Reader, way: Way): string {
  const { sight, theme } = view;
  if (way.cell === FINISH) return `🏁 ${themeName(theme, reader, 'goal')}`;
  const { depot } = locationAt(sight.map, way.cell);
  if (depot) return reader.t('trail.road.depot', { depot: depotName(view, reader, depot) });
  return themeText(theme, reader, `terrain.${way.terrain}`);
}

/** The risk and the strain of a journey that gets there. */
function stakesOf({ t, figure }: Reader, { cell, crossing, risk, strain, weather }: Way): string {
  const losses = new Set([BEST_LUCK.lossTo(strain), WORST_LUCK.lossTo(strain)]);
  return phrases(
    crossing && t('trail.road.crossing'),
    !crossing && cell !== FINISH && t('trail.road.risk', { risk }),
    weather && t(`trail.road.${weather}`),
    t('trail.road.strain', { loss: [...losses].map(figure).join('\u2060–\u2060') }),
  );
}

/** One way, or several that lead to the same and cost the same. */
interface WayWords {
  directions: Direction[];
  outcome: string;
  stakes: string;
}

const isSameWarning = (one: Warning, other: Warning): boolean =>
  one.danger === other.danger && one.certain === other.certain;

function warningsOnEveryWay({ forecasts }: TrailView): Warning[] {
  const [first = [], ...others] = forecasts.filter(({ action }) => action.kind === 'travel').map(warningsOf);
  return first.filter((warning) => others.every((list) => list.some((one) => isSameWarning(one, warning))));
}

/** `toldOnce` has the warnings to leave out. */
function wayWords(view: TrailView, reader: Reader, toldOnce: Warning[]): WayWords[] {
  const told: WayWords[] = [];
  for (const way of waysAhead(view.sight)) {
    const forecast = forecastFor(view, { kind: 'travel', choice: way.direction });
    if (!forecast) continue;
    const { days, news } = forecast.best;
    const getsThere = news.some(({ kind }) => kind === 'travelled');
    const warnings = warningsOf(forecast).filter((one) => !toldOnce.some((other) => isSameWarning(one, other)));
    const outcome = phrases(destinationOf(view, reader, way), reader.t('trail.days', { days }));
    const stakes = withWarnings(reader, getsThere ? stakesOf(reader, way) : '', warnings);
    const alike = told.find((one) => one.outcome === outcome && one.stakes === stakes);
    if (alike) alike.directions.push(way.direction);
    else told.push({ directions: [way.direction], outcome, stakes });
  }
  return told;
}

function wayLines(view: TrailView, reader: Reader): string {
  const { t } = reader;
  const everywhere = warningsOnEveryWay(view);
  const ways = wayWords(view, reader, everywhere);
  const shown = ways.flatMap(({ directions, outcome, stakes }) => {
    const choice = reader.oneOf(directions.map((one) => `${ARROWS[one]}\u00a0**${t(`trail.road.${one}`)}**`));
    return [t('trail.forecast.line', { choice, outcome }), smallPrint(stakes)];
  });
  const common = { choice: t('trail.road.everyWay'), outcome: withWarnings(reader, '', everywhere) };
  const opensAlike = view.sight.vehicle.days === 0 && ways.length === 1;
  return tightLines(
    ...shown,
    smallPrint(everywhere.length > 0 && t('trail.forecast.line', common), opensAlike && t('trail.road.eitherWay')),
  );
}

const inSmallPrint = (text: string): string => smallPrint(...text.split('\n').map((line) => line.replace(/^-# /, '')));

/** What every choice costs on top of its own line. */
function furtherCosts({ sight, forecasts }: TrailView, reader: Reader): string {
  const anybodyIll = living(sight.vehicle.party).some(({ ill }) => ill);
  return smallPrint(
    anybodyIll && reader.t('trail.road.illness', { illness: ILLNESS }),
    // News of hunger has just said what it costs.
    !sight.news.some(({ kind }) => kind === 'starved') && hungerNote(reader, forecasts.flatMap(warningsOf)),
  );
}

function advice({ sight, theme, forecasts }: TrailView, reader: Reader): string | undefined {
  const { t } = reader;
  const { cell, days } = sight.vehicle;
  if (days === 0) return themeText(theme, reader, 'firstAdvice');
  // Early on there is always time to make up, so a warning would not help.
  if (days <= WINTER / 2) return undefined;
  // The choices carry winter's own mark by now.
  if (forecasts.some(({ possible }) => possible.includes('winter'))) return undefined;
  const daysNeeded = distance(cell, FINISH) * USUAL_DAYS * PACE[sight.pace].time;
  if (daysNeeded <= daysToWinter(sight)) return undefined;
  return t(sight.pace === 'gruelling' ? 'trail.road.late' : 'trail.road.lateAndSlow');
}

function directionChoices({ t }: Reader): LabelledAction[] {
  return DIRECTIONS.map((choice) => ({ action: { kind: 'travel', choice }, label: t(`trail.road.${choice}`) }));
}

function campChoices({ theme }: TrailView, reader: Reader): LabelledAction[] {
  const { t } = reader;
  return [
    { action: { kind: 'rest' }, label: t('trail.road.rest') },
    { action: { kind: 'hunt' }, label: themeText(theme, reader, 'hunt.label') },
    { action: { kind: 'treat' }, label: t('trail.road.heal') },
  ];
}

function roadRows(view: TrailView, reader: Reader): Row[] {
  const directions = directionChoices(reader).map(({ action, label }) =>
    actionButton(view, action, label, { style: isOnward(action) ? 'primary' : 'plain' }),
  );
  const camping = campChoices(view, reader).map(({ action, label }) => actionButton(view, action, label));
  return [row(...directions), row(...camping, panelButton(view, 'camp', reader.t('trail.road.camp')))];
}

/** Only what differs from the start is worth a line. */
function changedSettings({ sight }: TrailView, { t }: Reader): string {
  return phrases(
    sight.pace !== 'steady' && t(`trail.camp.pace.${sight.pace}`),
    sight.rations !== 'filling' && t(`trail.camp.rations.${sight.rations}`),
  );
}

export function roadScreen(view: TrailView, reader: Reader): Screen {
  const { sight, theme } = view;
  const { t } = reader;
  const { terrain, depot } = locationAt(sight.map, sight.vehicle.cell);
  const offer = depot && loadOffer(view, reader, depot);
  const moves = distance(sight.vehicle.cell, FINISH);
  const place = depot
    ? `🏪 ${depotName(view, reader, depot)}`
    : `${TERRAIN_LOOKS[terrain].emoji} ${themeText(theme, reader, `terrain.${terrain}`)}`;
  const depotButtons = [offer?.button, depot && panelButton(view, 'buy', t('trail.road.shop'), { emoji: '🏪' })];
  const news = newsOf(view, reader);
  // After an eventful move the screen is set tighter, so that the choices stay in view.
  const crowded = news.length > LONG_NEWS;
  const settings = smallPrint(changedSettings(view, reader));
  const status = tightLines(partyAtAGlance(view, reader), supplies(view, reader), settings);
  const choices = tightLines(
    wayLines(view, reader),
    smallPrint(...campLines(view, reader), offer?.words),
    furtherCosts(view, reader),
    smallPrint(tallyLine(view, reader, [...directionChoices(reader), ...campChoices(view, reader)])),
  );
  return {
    embed: {
      author: { name: calendar(view, reader) },
      color: TERRAIN_LOOKS[terrain].colour,
      description: paragraphs(
        tightLines(t('trail.road.title', { place, moves }), crowded ? inSmallPrint(news) : news, advice(view, reader)),
        crowded ? tightLines(inSmallPrint(status), choices) : paragraphs(status, choices),
      ),
    },
    picture: mapPicture(view, reader),
    rows: [...roadRows(view, reader), row(...depotButtons)],
  };
}
