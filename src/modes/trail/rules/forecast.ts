// A forecast makes the move on a copy of what the player can see, so it has no dice or hidden cells to give away.
import { WINTER, wayTo } from './conditions.ts';
import { firstOpenOption, fittingEvents, settleEvent } from './events.ts';
import type { News, Sight } from './expedition.ts';
import type { TrailAction } from './legal-moves.ts';
import { BEST_LUCK, type Luck, WORST_LUCK } from './luck.ts';
import { FINISH } from './map.ts';
import { applyAction } from './moves.ts';
import { isAlive } from './person.ts';
import type { Effect, Theme } from './theme.ts';
import { hasReachedNewPlace } from './travel.ts';

export const DANGERS = ['hunger', 'death', 'winter'] as const;
export type Danger = (typeof DANGERS)[number];

/** What a move comes to, for one way that luck can fall. */
export interface Outcome {
  days: number;
  /** The gains and losses that its news would report. */
  effect: Effect;
  /** The change in food, after eating. */
  food: number;
  cures: boolean;
  news: News[];
  dangers: Danger[];
}

export interface Forecast {
  action: TrailAction;
  best: Outcome;
  worst: Outcome;
  /** Every danger that the move can bring, counting the events on the way that leave the player no choice. */
  possible: Danger[];
}

const FORECAST_KINDS: readonly TrailAction['kind'][] = ['travel', 'rest', 'hunt', 'treat', 'cross', 'answer'];

/** Copies the parts that those kinds of move change. A road screen makes dozens, so a deep clone would be slow. */
function copyOf(sight: Sight): Sight {
  const { vehicle, map, route, hunted, news } = sight;
  return {
    ...sight,
    vehicle: { ...vehicle, inventory: { ...vehicle.inventory }, party: vehicle.party.map((member) => ({ ...member })) },
    map: { ...map },
    route: [...route],
    hunted: [...hunted],
    news: [...news],
  };
}

function afterAction(sight: Sight, theme: Theme, action: TrailAction, luck: Luck): Sight {
  const copy = copyOf(sight);
  applyAction(copy, theme, action, luck);
  return copy;
}

function dangersIn({ news, vehicle }: Sight): Danger[] {
  const happened: Record<Danger, boolean> = {
    hunger: news.some(({ kind }) => kind === 'starved'),
    death: news.some(({ kind }) => kind === 'fell'),
    winter: vehicle.days >= WINTER && vehicle.cell !== FINISH,
  };
  return DANGERS.filter((danger) => happened[danger]);
}

function outcomeOf(before: Sight, after: Sight): Outcome {
  const { days, inventory, party } = after.vehicle;
  const effects = after.news.flatMap((item) => ('effect' in item ? item.effect : []));
  return {
    days: days - before.vehicle.days,
    effect: effects[0] ?? {},
    food: inventory.food - before.vehicle.inventory.food,
    cures: party.some((member, position) => isAlive(member) && !member.ill && before.vehicle.party[position]?.ill),
    news: after.news,
    dangers: dangersIn(after),
  };
}

/**
 * Each event that could follow a journey without asking, at its worst. The option that is left when a helper has fainted
 * on the way is tried on the healthiest party too, because more survivors eat more.
 */
function afterEvents(arrivals: Sight[], theme: Theme): Sight[] {
  const results: Sight[] = [];
  for (const arrival of arrivals.filter(hasReachedNewPlace)) {
    const { party } = arrival.vehicle;
    const victim = WORST_LUCK.victim(party);
    const member = victim ? party.indexOf(victim) : 0;
    for (const event of fittingEvents(arrival, theme).filter(({ asks }) => !asks)) {
      for (const option of new Set(arrivals.map((one) => firstOpenOption(one, event)))) {
        const copy = copyOf(arrival);
        settleEvent(copy, { event, option, member }, WORST_LUCK);
        results.push(copy);
      }
    }
  }
  return results;
}

function forecastOf(sight: Sight, theme: Theme, action: TrailAction): Forecast {
  const best = afterAction(sight, theme, action, BEST_LUCK);
  const worst = afterAction(sight, theme, action, WORST_LUCK);
  const meetsEvents = action.kind === 'travel' && !wayTo(sight, action.choice)?.crossing;
  const results = [best, worst, ...(meetsEvents ? afterEvents([best, worst], theme) : [])];
  const dangers = new Set(results.flatMap(dangersIn));
  return {
    action,
    best: outcomeOf(sight, best),
    worst: outcomeOf(sight, worst),
    possible: DANGERS.filter((danger) => dangers.has(danger)),
  };
}

/** A forecast for each of these legal moves that takes time or changes health. */
export function forecastsOf(sight: Sight, theme: Theme, actions: readonly TrailAction[]): Forecast[] {
  return actions.filter(({ kind }) => FORECAST_KINDS.includes(kind)).map((action) => forecastOf(sight, theme, action));
}
