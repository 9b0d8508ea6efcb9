// Gathers everything that changes the odds of a wild Pokémon. Each cause adds a line here.

import type { Content } from '../../content/content.ts';
import { calendarLineAt } from '../../content/seasons.ts';
import { dayOf } from '../../engine/calendar.ts';
import { type Season, seasonOf } from '../../engine/catching/seasons.ts';
import { isFeatured, type Odds, type OddsChange } from '../../engine/odds.ts';
import { oddsOf } from '../../engine/policy/event.ts';
import type { HostEvent } from '../../engine/powers/host-deeds.ts';
import { isRefused } from '../../engine/refusal.ts';
import { idOf } from '../../engine/species.ts';
import { openSpecies } from '../open-species.ts';
import { runningEvent } from '../policy/host-rules.ts';
import { type SearchScope, spendItemOdds } from '../shop/effects.ts';
import type { Turn } from '../turn.ts';
import { masteryOdds } from './expert.ts';

/** Every search asks for the season, and it changes only at midnight. */
const latestSeasons = new WeakMap<Content, { day: number; season: Season | undefined }>();

export function seasonAt(content: Content, time: number): Season | undefined {
  const day = dayOf(time);
  const latest = latestSeasons.get(content);
  if (latest?.day === day) return latest.season;
  const current = calendarLineAt(content.seasons, time);
  const season = current && seasonOf(content.catalog, current.line, current.endsAt);
  latestSeasons.set(content, { day, season });
  return season;
}

/** The season, unless none of its Pokémon live in the regions that are open to this trainer. */
export function seasonFor(turn: Turn): Season | undefined {
  const season = seasonAt(turn.game.content, turn.now);
  const pool = openSpecies(turn);
  if (!season || isRefused(pool)) return undefined;
  return pool.some((species) => isFeatured(season.featured, species)) ? season : undefined;
}

/** The host's event, without the types and species that the regions open to this trainer lack. */
export function eventFor(turn: Turn): HostEvent | undefined {
  const event = runningEvent(turn.game);
  if (!event) return undefined;
  const pool = openSpecies(turn);
  const open = isRefused(pool) ? [] : pool;
  return {
    ...event,
    types: event.types.filter((type) => open.some((one) => isFeatured({ share: 1, types: [type] }, one))),
    species: event.species.filter((featured) =>
      open.some((one) => isFeatured({ share: 1, species: [idOf(featured)] }, one)),
    ),
  };
}

/**
 * The odds of one new search. It is called once for each, in the search's own move, so an item may count down its
 * searches here. What a trainer paid for goes first in the list, where it gets its whole share.
 */
export async function oddsForSearch(turn: Turn, scope: SearchScope): Promise<Odds> {
  return [...(await spendItemOdds(turn, scope)), ...sharedOdds(turn), ...(await masteryOdds(turn, scope.pool))];
}

/** What is the same for every trainer: the host's event and the season. */
export function sharedOdds(turn: Turn): Odds {
  const odds: OddsChange[] = [];
  const event = runningEvent(turn.game);
  if (event) odds.push(oddsOf(event));
  const season = seasonAt(turn.game.content, turn.now);
  if (season) odds.push({ featured: season.featured });
  return odds;
}
