import type { Content } from '../../content/content.ts';
import { exactFirst, findNamed, findSpecies, nameKey, searchSpecies } from '../../content/names.ts';
import { HOUR } from '../../engine/calendar.ts';
import { COMMAS } from '../../engine/player-text.ts';
import { featuresAny, isRunning, MOST_FEATURED } from '../../engine/policy/event.ts';
import { HOST_SCOPE } from '../../engine/powers/actions.ts';
import type { HostEvent } from '../../engine/powers/host-deeds.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { refOf, type Species } from '../../engine/species.ts';
import { WHOLE_BOT } from '../../store/record-kind.ts';
import { hostEvents } from '../../store/records/policy.ts';
import type { Transaction } from '../../store/transaction.ts';
import { MOST_CHOICES } from '../choices.ts';
import type { Game, Visit } from '../game.ts';
import { changeRules } from '../policy/host-rules.ts';
import { isRecorded, recordAction } from '../powers/action-log.ts';

const USUAL_HOURS = 24;

/** The options of `/host event`. Null is one that was not given. */
export interface EventRequest {
  /** Types and species, with commas between them. */
  featured: string | null;
  shinyFactor: number | null;
  coinFactor: number | null;
  hours: number | null;
}

export interface EventView {
  event: HostEvent | undefined;
  /** What the press that led here did. */
  outcome?: 'ended' | 'over-already';
  /** The event that was ended to make way for this one. */
  replaced?: HostEvent;
}

export type Featured = Pick<HostEvent, 'types' | 'species'>;

function findFeatured(content: Content, typed: readonly string[]): Featured | Refusal {
  const { catalog } = content;
  const types = new Set<string>();
  const species = new Set<Species>();
  for (const text of typed.filter((one) => one.trim() !== '')) {
    const type = findNamed(content.words, 'types', catalog.types, text);
    if (type) {
      types.add(type);
      continue;
    }
    const found = findSpecies(content.words, catalog.withForms, text);
    if (isRefused(found)) return found;
    species.add(found);
  }
  if (types.size + species.size > MOST_FEATURED) return { refused: 'too-many-featured', most: MOST_FEATURED };
  return { types: [...types], species: [...species].map(refOf) };
}

/** Each suggestion is the list so far, with its last entry completed. */
export function suggestFeatured({ game: { catalog, content }, language }: Visit, typed: string): Featured[] {
  const entries = typed.split(COMMAS);
  const last = entries.pop() ?? '';
  const before = findFeatured(content, entries);
  if (isRefused(before)) return [];
  const startsSo = (name: string): boolean => nameKey(name).startsWith(nameKey(last));
  const types = catalog.types.filter((type) => [type, ...content.words.namesEverywhere('types', type)].some(startsSo));
  const species = searchSpecies(content.words, catalog.withForms, last, language).slice(0, MOST_CHOICES);
  const endings = exactFirst([...types, ...species], last, (one) =>
    typeof one === 'string'
      ? [one, ...content.words.namesEverywhere('types', one)]
      : content.words.speciesNamesEverywhere(one),
  );
  return endings.map((one) =>
    typeof one === 'string'
      ? { ...before, types: [...before.types, one] }
      : { ...before, species: [...before.species, refOf(one)] },
  );
}

async function readEvent(game: Game, tx: Transaction): Promise<HostEvent | undefined> {
  const event = await tx.get(hostEvents, WHOLE_BOT);
  return event && isRunning(event, game.now()) ? event : undefined;
}

export function viewEvent({ game }: Visit): Promise<EventView> {
  return game.store.transact(async (tx) => ({ event: await readEvent(game, tx) }));
}

/** It takes the place of any event that is running. */
export async function startEvent(visit: Visit, request: EventRequest): Promise<EventView | Refusal> {
  const { game } = visit;
  const featured = findFeatured(game.content, (request.featured ?? '').split(COMMAS));
  if (isRefused(featured)) return featured;
  const startedAt = game.now();
  const event: HostEvent = {
    id: visit.interactionId,
    startedAt,
    until: startedAt + (request.hours ?? USUAL_HOURS) * HOUR,
    ...featured,
    shinyFactor: request.shinyFactor ?? 1,
    coinFactor: request.coinFactor ?? 1,
  };
  if (!featuresAny(event) && event.shinyFactor === 1 && event.coinFactor === 1) return { refused: 'empty-event' };

  return changeRules(game, async (tx): Promise<EventView> => {
    if (await isRecorded(tx, visit, HOST_SCOPE)) return { event: await readEvent(game, tx) };
    const replaced = await readEvent(game, tx);
    tx.set(hostEvents, WHOLE_BOT, event);
    await recordAction(tx, visit, HOST_SCOPE, { deed: { kind: 'started-event', until: event.until, event, replaced } });
    return { event, replaced };
  });
}

/** The button of an earlier event does not end a later one. */
export function endEvent(visit: Visit, eventId: string): Promise<EventView> {
  const { game } = visit;

  return changeRules(game, async (tx): Promise<EventView> => {
    const event = await readEvent(game, tx);
    if (event?.id !== eventId) return { event, outcome: 'over-already' };
    tx.delete(hostEvents, WHOLE_BOT);
    await recordAction(tx, visit, HOST_SCOPE, { deed: { kind: 'ended-event', event } });
    return { event: undefined, outcome: 'ended' };
  });
}
