import { withinMeans } from '../../engine/trail/effects.ts';
import { withCost } from '../../engine/trail/events.ts';
import { CROSSINGS, type Halt } from '../../engine/trail/expedition.ts';
import type { Move } from '../../engine/trail/legal-moves.ts';
import { columnOf, WIDTH } from '../../engine/trail/map.ts';
import { helper } from '../../engine/trail/perks.ts';
import { crossingsAt } from '../../engine/trail/river.ts';
import type { Effect, EventOption } from '../../engine/trail/theme.ts';
import type { TrailView } from '../../game/trail/view.ts';
import { english } from '../../words/language.ts';
import { guessRow, wildScreen } from '../catching/wild.ts';
import { row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { newsOf } from './news.ts';
import { controlOf, isLegal, moveButton, paragraphs } from './parts.ts';
import { scenePicture } from './pictures.ts';
import { calendar, partyAtAGlance, supplies } from './status.ts';
import { capital, effectWords, nameOf, percent, tell } from './words.ts';

interface Dilemma {
  title: string;
  text: string;
  colour: number;
  member?: number;
  choices: { move: Move; label: string; option: EventOption }[];
}

function stakes(view: TrailView, option: EventOption, member?: number): string {
  const { risk, perk } = option;
  const cost = (effect?: Effect): string =>
    effectWords(view, withinMeans(view.sight.vehicle, withCost(option, effect)), member) || 'no cost';
  const helped = perk ? ` (${nameOf(helper(view.sight.vehicle.party, perk))})` : '';
  return `${cost(option.effect)}${helped}${risk ? `. If unlucky (${percent(risk.chance)}): ${cost(risk.effect)}` : ''}`;
}

/** It happened before the halt, and would otherwise be read as a part of it. */
function earlier(view: TrailView): string {
  const news = newsOf(view);
  return news && `*On the way:* ${news}`;
}

/** A choice that the party cannot afford is greyed out; one that needs a companion whom it lacks is not shown. */
function dilemmaScreen(view: TrailView, { title, text, colour, member, choices }: Dilemma): Screen {
  const shown = choices.filter(({ move, option }) => !option.perk || isLegal(view, move));
  const buttons = shown.map(({ move, label, option }) =>
    moveButton(view, move, label, { style: option.perk ? 'success' : 'primary' }),
  );
  return {
    embed: {
      author: { name: calendar(view.sight) },
      title,
      color: colour,
      description: paragraphs(
        earlier(view),
        text,
        lines(...shown.map(({ label, option }) => `**${label}**: ${stakes(view, option, member)}`)),
        lines(partyAtAGlance(view.sight.vehicle.party), supplies(view)),
      ),
    },
    picture: scenePicture(view),
    rows: [row(...buttons)],
  };
}

function riverScreen(view: TrailView, depth: number): Screen {
  const { sight, theme } = view;
  const options = crossingsAt(sight, depth);
  return dilemmaScreen(view, {
    title: `🌊 ${theme.rivers[columnOf(sight.vehicle.cell) >= WIDTH / 2 ? 0 : 1]}`,
    text: `The water is **${depth} feet** deep. How will you cross?`,
    colour: COLOURS.blue,
    choices: CROSSINGS.map((choice) => ({
      move: { kind: 'cross', choice },
      label: capital(choice),
      option: options[choice],
    })),
  });
}

export function haltScreen(view: TrailView, halt: Halt): Screen {
  if (halt.kind === 'river') return riverScreen(view, halt.depth);
  const moveOn = row(moveButton(view, { kind: 'pass' }, 'Move on'));
  if (halt.kind === 'wild' && view.species) {
    const screen = wildScreen(english, halt.wild, view.species, 'Press its Pokédex number to catch it and keep it.');
    const description = paragraphs(earlier(view), screen.embed?.description);
    return {
      ...screen,
      embed: { ...screen.embed, description, author: { name: calendar(view.sight) } },
      rows: [guessRow(halt.wild, controlOf(view)), moveOn],
    };
  }
  const event = halt.kind === 'event' && view.theme.events.find(({ id }) => id === halt.event);
  if (!event) return { embed: { description: 'Whatever was in the way has gone.' }, rows: [moveOn] };
  return dilemmaScreen(view, {
    title: `${event.emoji} ${event.title}`,
    text: tell(view, event.text, halt.member),
    colour: event.trouble ? COLOURS.red : COLOURS.gold,
    member: halt.member,
    choices: event.options.map((option, choice) => ({
      move: { kind: 'answer', choice },
      label: option.label ?? event.title,
      option,
    })),
  });
}
