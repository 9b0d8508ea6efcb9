import { z } from 'zod';
import { DAY, dayOf, nextMonday, weekOfDay } from '../../../engine/calendar.ts';
import { count, cp, formRef } from '../../../engine/fields.ts';
import type { GameRules } from '../../../engine/game-rules.ts';
import { type Pokemon, pokemonSchema } from '../../../engine/pokemon.ts';
import { type FormRef, refOf } from '../../../engine/species.ts';

export const MOST_LISTINGS = 10;
/** The lowest price that leaves the seller a coin after the fee. */
export const LOWEST_PRICE = 2;
export const HIGHEST_PRICE = 1_000_000;
/** More than a stall holds, so that no sale is forgotten before its seller hears of it. */
const DEALS_KEPT = 20;
/** News is repeated for this many milliseconds, so that the second tap of a double tap does not wipe it. */
const NEWS_LASTS = 5000;

const listingSchema = z.strictObject({
  /** New each time that a Pokémon is listed. A listing's price never changes. */
  id: z.string(),
  pokemon: pokemonSchema,
  price: count,
  /** It is on sale until this week ends. */
  lastWeek: count,
  /** Its place on the chosen team, which it takes again if it comes back. */
  teamPlace: count.optional(),
});
export type Listing = z.infer<typeof listingSchema>;

/** A sale or a purchase, as one of its two trainers remembers it. */
const dealSchema = z.strictObject({
  side: z.enum(['sold', 'bought']),
  listingId: z.string(),
  pokemonId: z.string(),
  ...formRef,
  cp,
  shiny: z.boolean(),
  /** What the buyer paid. The seller kept this less the fee. */
  price: count,
  fee: count,
  at: count,
  /** The other trainer's alias, which means nothing once they have deleted their account. */
  partner: z.string(),
});
export type Deal = z.infer<typeof dealSchema>;

/** What a seller was last told. */
const toldNewsSchema = z.strictObject({
  at: count,
  /** How many sales, of those that came before the untold ones. */
  sales: count,
  returned: z.array(z.strictObject(formRef)),
});

/** One trainer's place in the market. A listed Pokémon is here and nowhere else. */
export const stallSchema = z.strictObject({
  listings: z.array(listingSchema),
  /** Newest first. */
  deals: z.array(dealSchema),
  /** How many of the newest sales the seller has not been told of. */
  untoldSales: count,
  told: toldNewsSchema.optional(),
});
export type Stall = z.infer<typeof stallSchema>;

export function newStall(): Stall {
  return { listings: [], deals: [], untoldSales: 0 };
}

export function isAllowedPrice(price: number): boolean {
  return Number.isInteger(price) && price >= LOWEST_PRICE && price <= HIGHEST_PRICE;
}

export function feeFor({ market }: GameRules, price: number): number {
  return Math.ceil((price * market.feePercent) / 100);
}

/** Weeks start on Monday, in UTC. */
function weekOf(time: number): number {
  return weekOfDay(dayOf(time));
}

export function endOfWeek(week: number): number {
  // Day `week * 7` is that week's Thursday.
  return nextMonday(week * 7) * DAY;
}

/** What is listed now stays on sale until the end of next week. */
export function lastWeekFrom(now: number): number {
  return weekOf(now) + 1;
}

/** Every listing that is on sale now ends with one of these weeks. */
export function weeksOnSale(now: number): number[] {
  return [weekOf(now), lastWeekFrom(now)];
}

export function hasExpired({ lastWeek }: Listing, now: number): boolean {
  return lastWeek < weekOf(now);
}

export function recordDeal(stall: Stall, deal: Deal): void {
  stall.deals = [deal, ...stall.deals].slice(0, DEALS_KEPT);
  if (deal.side === 'sold') stall.untoldSales++;
}

/** Gives the news for a visit that brought these Pokémon back, and notes that it has been told. */
export function tellNews(
  stall: Stall,
  justReturned: readonly FormRef[],
  now: number,
): { sold: Deal[]; returned: FormRef[] } {
  const isRecent = stall.told !== undefined && Math.abs(now - stall.told.at) < NEWS_LASTS;
  const repeated = isRecent ? stall.told : undefined;
  const sales = stall.untoldSales + (repeated?.sales ?? 0);
  const returned = [...justReturned, ...(repeated?.returned ?? [])].map(refOf);
  if (stall.untoldSales > 0 || justReturned.length > 0) stall.told = { at: now, sales, returned };
  stall.untoldSales = 0;
  return { sold: stall.deals.filter(({ side }) => side === 'sold').slice(0, sales), returned };
}

/** The Pokémon as a buyer sees and gets it, without what its seller called it or thought of it. */
export function asSold({ nickname: _nickname, favourite: _favourite, ...pokemon }: Pokemon): Pokemon {
  return pokemon;
}
