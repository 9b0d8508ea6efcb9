import type { APIApplicationCommandOptionChoice as Choice } from 'discord.js';
import { FEATURED_SHARE, featuresAny } from '../../engine/policy/event.ts';
import type { HostEvent } from '../../engine/powers/host-deeds.ts';
import { LONGEST_CHOICE } from '../../game/choices.ts';
import type { EventView, Featured } from '../../game/host/event.ts';
import type { Language } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { fromNow, lines, plain } from '../text.ts';

function namesOf({ typeName, speciesName }: Language, { types, species }: Featured): string[] {
  return [...types.map(typeName), ...species.map(speciesName)];
}

/** A list that is too long to send back is not suggested. */
export function featuredChoices(language: Language, lists: readonly Featured[]): Choice[] {
  const choices = lists.map((list) => ({
    name: namesOf(language, list).join(', '),
    value: [...list.types, ...list.species.map(({ number }) => number)].join(', '),
  }));
  return choices.filter(({ value }) => value.length <= LONGEST_CHOICE);
}

/** What an event changes, in a few words. */
export function eventTerms(language: Language, event: HostEvent): string {
  const { t } = language;
  const parts = namesOf(language, event).map(plain);
  if (event.shinyFactor > 1) parts.push(t('host.event.shinyMark', { factor: event.shinyFactor }));
  if (event.coinFactor > 1) parts.push(t('host.event.coinMark', { factor: event.coinFactor }));
  return parts.join(' · ');
}

/** For Home. */
export function eventLine(language: Language, event: HostEvent): string {
  return [language.t('host.event.on', { when: fromNow(event.until) }), eventTerms(language, event)]
    .filter(Boolean)
    .join(' · ');
}

export function replacedLine(language: Language, replaced: HostEvent): string {
  return language.t('host.event.replaced', { terms: eventTerms(language, replaced) });
}

function detailLines(language: Language, event: HostEvent): string {
  const { t, oneOf } = language;
  const names = oneOf(namesOf(language, event).map(plain));
  return lines(
    t('host.event.on', { when: fromNow(event.until) }),
    featuresAny(event) && t('host.event.featured', { names, share: FEATURED_SHARE }),
    event.shinyFactor > 1 && t('host.event.shiny', { factor: event.shinyFactor }),
    event.coinFactor > 1 && t('host.event.coins', { factor: event.coinFactor }),
  );
}

export function eventScreen({ event, outcome, replaced }: EventView, reader: Reader): Screen {
  const { t } = reader;
  const endButton =
    event && button(controlsOf('host', reader.id, event)('end-event'), t('host.event.end'), { style: 'danger' });
  return {
    embed: {
      description: lines(
        outcome && t(`host.event.${outcome}`),
        event ? detailLines(reader, event) : t('host.event.none'),
        replaced && replacedLine(reader, replaced),
      ),
      color: event ? COLOURS.gold : COLOURS.grey,
    },
    rows: [row(endButton), row(homeButton(reader))],
  };
}
