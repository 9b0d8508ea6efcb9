import { z } from 'zod';
import { MINUTE } from '../../../engine/calendar.ts';
import type { DexEntry } from '../../../engine/collection/pokedex.ts';
import { count, guest, meeting, speciesRef } from '../../../engine/fields.ts';
import type { Guest, Seat } from '../../../engine/meeting.ts';
import { type Pokemon, pokemonSchema } from '../../../engine/pokemon.ts';
import type { Refusal } from '../../../engine/refusal.ts';

export const TRADE_LIFE = 15 * MINUTE;
export const MOST_POKEMON_OFFERED = 6;
export const MOST_CANDY_KINDS = 4;
export const COINS_FIELD = 'coins';
const ENDINGS_KEPT = 20;

const candyPileSchema = z.strictObject({ ...speciesRef, amount: count });
export type CandyPile = z.infer<typeof candyPileSchema>;

/** Where a trainer's two menus stand. Both trainers share one message, so its state is kept with the trade. */
const menusSchema = z.strictObject({
  pokemonPage: count,
  candyPage: count,
  search: z.string(),
  /** Lists only the species that the other trainer has never caught. */
  onlyLacked: z.literal(true).optional(),
});

/** What was typed in the form of amounts: candy by species number, and coins under {@link COINS_FIELD}. */
export type TypedAmounts = Record<string, string>;

/** What one trainer puts up. It is a description only: nothing leaves their box until both accept. */
const offerSchema = z.strictObject({
  ...guest,
  pokemon: z.array(pokemonSchema),
  candy: z.array(candyPileSchema),
  coins: count,
  accepted: z.boolean(),
  /** Whether this trainer has agreed to trade. Until then nothing of their box, candy or Pokédex is shown. */
  joined: z.boolean(),
  /** The step at which this side last changed. A menu drawn before it is stale; the other side's edits do not make it so. */
  editedAt: count,
  menus: menusSchema,
  /** The amounts that were last refused, for the form to open with. */
  refusedAmounts: z.record(z.string(), z.string()).optional(),
});
export type Offer = z.infer<typeof offerSchema>;

const ENDINGS = ['done', 'cancelled', 'expired'] as const;
export type Ending = (typeof ENDINGS)[number];

export const tradeSchema = z.strictObject({
  ...meeting,
  state: z.enum(['open', 'done', 'cancelled']),
  seats: z.tuple([offerSchema, offerSchema]),
  /** How the same two trainers' previous trades ended, oldest first, so that an old message can say so. */
  earlier: z.array(z.strictObject({ id: z.string(), ending: z.enum(ENDINGS) })).optional(),
});
export type Trade = z.infer<typeof tradeSchema>;

function emptyOffer({ id, name }: Guest): Offer {
  const menus = { pokemonPage: 0, candyPage: 0, search: '' };
  return { id, name, pokemon: [], candy: [], coins: 0, accepted: false, joined: false, editedAt: 0, menus };
}

export function isOpen(trade: Trade, now: number): boolean {
  return trade.state === 'open' && now < trade.deadline;
}

/** For a trade that is not open. */
export function endingOf({ state }: Trade): Ending {
  return state === 'open' ? 'expired' : state;
}

/** `previous` is the ended trade between the same two trainers, which this one replaces. */
export function openTrade(id: string, host: Guest, invited: Guest, now: number, previous?: Trade): Trade {
  const seats: Trade['seats'] = [{ ...emptyOffer(host), joined: true }, emptyOffer(invited)];
  const trade: Trade = { id, step: 0, state: 'open', deadline: now + TRADE_LIFE, seats };
  if (!previous) return trade;
  const earlier = [...(previous.earlier ?? []), { id: previous.id, ending: endingOf(previous) }];
  return { ...trade, earlier: earlier.slice(-ENDINGS_KEPT) };
}

/** Brings back a deadline that was set while the clock was far ahead. */
export function correctDeadline(trade: Trade, now: number): void {
  trade.deadline = Math.min(trade.deadline, now + TRADE_LIFE);
}

/** Joining changes no offer, so it keeps the step and any acceptance. */
export function joinTrade(trade: Trade, seat: Seat, now: number): Refusal | undefined {
  const offer = trade.seats[seat];
  if (offer.joined) return { refused: 'already-joined' };
  offer.joined = true;
  trade.deadline = now + TRADE_LIFE;
  return undefined;
}

/** The step counts versions of the offer, so an acceptance of any earlier one does not count. */
function markEdited(trade: Trade, seat: Seat, now: number): void {
  trade.step++;
  trade.seats[seat].editedAt = trade.step;
  trade.deadline = now + TRADE_LIFE;
  for (const offer of trade.seats) offer.accepted = false;
}

export function isOffered(offer: Offer, pokemonId: string): boolean {
  return offer.pokemon.some(({ id }) => id === pokemonId);
}

export function amountOffered(offer: Offer, number: number): number {
  return offer.candy.find((pile) => pile.number === number)?.amount ?? 0;
}

/** Takes some Pokémon back and adds others, as one edit: all of it, or none. */
export function offerPokemon(
  trade: Trade,
  seat: Seat,
  { added, withdrawnIds }: { added: readonly Pokemon[]; withdrawnIds: readonly string[] },
  now: number,
): Refusal | undefined {
  const offer = trade.seats[seat];
  const kept = offer.pokemon.filter(({ id }) => !withdrawnIds.includes(id));
  const fresh = added.filter(({ id }) => !isOffered(offer, id));
  if (fresh.length === 0 && kept.length === offer.pokemon.length) return { refused: 'offer-unchanged' };
  if (kept.length + fresh.length > MOST_POKEMON_OFFERED) {
    return { refused: 'offer-full', of: 'pokemon', most: MOST_POKEMON_OFFERED };
  }
  offer.pokemon = [...kept, ...fresh.map((pokemon) => ({ ...pokemon }))];
  markEdited(trade, seat, now);
  return undefined;
}

/** Sets the coins, and how much of each of these candies is offered; 0 takes one back. The trainer must hold that much. */
export function offerAmounts(
  trade: Trade,
  seat: Seat,
  { piles, coins }: { piles: readonly CandyPile[]; coins: number },
  now: number,
): Refusal | undefined {
  const offer = trade.seats[seat];
  const sameCandy = piles.every(({ number, amount }) => amount === amountOffered(offer, number));
  if (sameCandy && coins === offer.coins) return { refused: 'offer-unchanged' };
  const byNumber = new Map([...offer.candy, ...piles].map((pile) => [pile.number, pile]));
  const candy = [...byNumber.values()].filter(({ amount }) => amount > 0);
  if (candy.length > MOST_CANDY_KINDS) return { refused: 'offer-full', of: 'candy', most: MOST_CANDY_KINDS };
  offer.candy = candy;
  offer.coins = coins;
  delete offer.refusedAmounts;
  markEdited(trade, seat, now);
  return undefined;
}

/** What a trainer has to give. */
export interface Belongings {
  box: readonly Pokemon[];
  dex: readonly DexEntry[];
  coins: number;
}

export function candyHeld({ dex }: Belongings, number: number): number {
  return dex.find((entry) => entry.number === number)?.candies ?? 0;
}

const SHOWN = ['id', 'number', 'cp', 'shiny', 'favourite', 'nickname', 'powerUps'] as const;

function looksTheSame(offered: Pokemon, held: Pokemon | undefined): boolean {
  return SHOWN.every((key) => offered[key] === held?.[key]);
}

/** Those of these Pokémon that are in the box, in the order of `ids`. It goes through the box once. */
export function pickFrom(box: readonly Pokemon[], ids: readonly string[]): Pokemon[] {
  if (ids.length === 0) return [];
  const wanted = new Set(ids);
  return box.filter(({ id }) => wanted.has(id)).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** Brings an offer into line with what its trainer holds now. A change counts as an edit. */
export function reconcile(trade: Trade, seat: Seat, belongings: Belongings, now: number): void {
  const offer = trade.seats[seat];
  const pokemon = pickFrom(
    belongings.box,
    offer.pokemon.map(({ id }) => id),
  );
  const samePokemon = offer.pokemon.every((offered, at) => looksTheSame(offered, pokemon[at]));
  const enoughCandy = offer.candy.every(({ number, amount }) => amount <= candyHeld(belongings, number));
  const enoughCoins = offer.coins <= belongings.coins;
  if (samePokemon && enoughCandy && enoughCoins) return;

  // Lowering them to what is left would show the channel this trainer's balance.
  if (!enoughCoins) offer.coins = 0;
  offer.pokemon = pokemon.map((held) => ({ ...held }));
  offer.candy = offer.candy
    .map((pile) => ({ ...pile, amount: Math.min(pile.amount, candyHeld(belongings, pile.number)) }))
    .filter(({ amount }) => amount > 0);
  markEdited(trade, seat, now);
}

export function isEmpty({ pokemon, candy, coins }: Offer): boolean {
  return pokemon.length === 0 && candy.length === 0 && coins === 0;
}
