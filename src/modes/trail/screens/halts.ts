import { guessRow, wildScreen } from '../../../screens/catching/wild.ts';
import { row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { lines } from '../../../screens/text.ts';
import type { TrailView } from '../moves/view.ts';
import { withCost } from '../rules/events.ts';
import { CROSSINGS, type Halt } from '../rules/expedition.ts';
import type { Outcome } from '../rules/forecast.ts';
import { columnOf, WIDTH } from '../rules/map.ts';
import { helper } from '../rules/perks.ts';
import type { Person } from '../rules/person.ts';
import { crossingsAt } from '../rules/river.ts';
import type { EventOption } from '../rules/theme.ts';
import type { EventData } from '../theme-file.ts';
import { themeText } from '../theme-words.ts';
import { newsOf } from './news.ts';
import { actionButton, controlOf, forecastFor, isLegal, paragraphs, smallPrint } from './parts.ts';
import { scenePicture } from './pictures.ts';
import { calendar, partyAtAGlance, supplies } from './status.ts';
import { type LabelledAction, tallyLine } from './votes.ts';
import { hungerNote, type Warning, withWarnings } from './warnings.ts';
import { effectWords, eventText, nameOf, phrases, SHORT_NAME } from './words.ts';

interface Choice extends LabelledAction {
  option: EventOption;
}

/** A river, or an event that asks. */
interface Question {
  title: string;
  text: string;
  colour: number;
  /** Whom it concerns. At a river, luck decides that later. */
  member?: Person;
  choices: Choice[];
}

/** Here good and bad luck each have their own line, so a danger is certain unless it depends on who is hurt. */
function warningsIn({ dangers, effect }: Outcome, member: Person | undefined): Warning[] {
  const victimUnknown = !member && effect.health !== undefined;
  return dangers.map((danger) => ({ danger, certain: !(danger === 'death' && victimUnknown) }));
}

function choiceLines(view: TrailView, reader: Reader, { action, label, option }: Choice, member?: Person): string {
  const { t } = reader;
  const forecast = forecastFor(view, action);
  const companion = option.perk && helper(view.sight.vehicle.party, option.perk);
  const choice = companion ? `**${label}** (${nameOf(view, reader, companion, SHORT_NAME)})` : `**${label}**`;
  if (!forecast) {
    const fullPrice = effectWords(view, reader, withCost(option, option.effect), member);
    return t('trail.forecast.line', { choice, outcome: phrases(fullPrice, `*${t('trail.forecast.unaffordable')}*`) });
  }

  function describe(outcome: Outcome): string {
    const words = effectWords(view, reader, outcome.effect, member) || t('trail.forecast.noChange');
    return withWarnings(reader, words, warningsIn(outcome, member));
  }
  return lines(
    t('trail.forecast.line', { choice, outcome: describe(forecast.best) }),
    option.risk && t('trail.forecast.unlucky', { chance: option.risk.chance, outcome: describe(forecast.worst) }),
  );
}

/** It happened before the halt, and would otherwise be read as a part of it. */
function earlierNews(view: TrailView, reader: Reader): string {
  const news = newsOf(view, reader);
  return news && reader.t('trail.halt.earlier', { news });
}

/** A choice that the party cannot afford is greyed out; one that needs a companion whom it lacks is not shown. */
function questionScreen(view: TrailView, reader: Reader, { title, text, colour, member, choices }: Question): Screen {
  const shown = choices.filter(({ action, option }) => !option.perk || isLegal(view, action));
  const buttons = shown.map(({ action, label, option }) =>
    actionButton(view, action, label, { style: option.perk ? 'success' : 'primary' }),
  );
  const warnings = view.forecasts.flatMap(({ best, worst }) => [best, worst]).flatMap((one) => warningsIn(one, member));
  return {
    embed: {
      author: { name: calendar(view, reader) },
      title,
      color: colour,
      description: paragraphs(
        earlierNews(view, reader),
        text,
        lines(
          ...shown.map((choice) => choiceLines(view, reader, choice, member)),
          smallPrint(hungerNote(reader, warnings)),
        ),
        lines(partyAtAGlance(view, reader), supplies(view, reader), tallyLine(view, reader, shown)),
      ),
    },
    picture: scenePicture(view, reader),
    rows: [row(...buttons)],
  };
}

function riverQuestion({ sight, theme }: TrailView, reader: Reader, depth: number): Question {
  const { t } = reader;
  const options = crossingsAt(sight, depth);
  const side = columnOf(sight.vehicle.cell) >= WIDTH / 2 ? 'east' : 'west';
  return {
    title: `🌊 ${themeText(theme, reader, `river.${side}`)}`,
    text: t('trail.halt.river', { depth }),
    colour: COLOURS.blue,
    choices: CROSSINGS.map((choice) => ({
      action: { kind: 'cross', choice },
      label: t(`trail.halt.${choice}`),
      option: options[choice],
    })),
  };
}

function eventQuestion(view: TrailView, reader: Reader, event: EventData, member: Person | undefined): Question {
  return {
    title: `${event.emoji} ${eventText(view, reader, event, 'title')}`,
    text: eventText(view, reader, event, 'text', { member }),
    colour: event.trouble ? COLOURS.red : COLOURS.gold,
    member,
    choices: event.options.map((option, choice) => ({
      action: { kind: 'answer', choice },
      label: eventText(view, reader, event, `${choice}.label`),
      option,
    })),
  };
}

export function haltScreen(view: TrailView, reader: Reader, halt: Halt): Screen {
  const { t } = reader;
  if (halt.kind === 'river') return questionScreen(view, reader, riverQuestion(view, reader, halt.depth));
  const moveOn = row(actionButton(view, { kind: 'pass' }, t('trail.halt.moveOn')));
  if (halt.kind === 'wild' && view.species) {
    const screen = wildScreen(reader, halt.wild, view.species, t('trail.halt.wild'));
    const description = paragraphs(earlierNews(view, reader), screen.embed?.description);
    return {
      ...screen,
      embed: { ...screen.embed, description, author: { name: calendar(view, reader) } },
      rows: [guessRow(halt.wild, controlOf(view)), moveOn],
    };
  }
  const event = halt.kind === 'event' && view.theme.events.find(({ id }) => id === halt.event);
  if (!event) return { embed: { description: t('trail.halt.gone') }, rows: [moveOn] };
  return questionScreen(view, reader, eventQuestion(view, reader, event, view.sight.vehicle.party[halt.member]));
}
