import { MINUTE } from '../calendar.ts';
import type { Pokemon } from '../collection/pokemon.ts';
import type { Guest, Meeting, Seat } from '../meeting.ts';
import type { Refusal } from '../refusal.ts';
import type { SpeciesRef } from '../species.ts';

export const TRADE_LIFE = 15 * MINUTE;
const MOST_POKEMON_OFFERED = 6;
const MOST_CANDY_KINDS = 4;

export interface CandyPile extends SpeciesRef {
  amount: number;
}

/** What one trainer puts up. It is a description only: nothing leaves their box until both accept. */
export interface Offer extends Guest {
  pokemon: Pokemon[];
  candy: CandyPile[];
  accepted: boolean;
  /** The step at which this side last changed. A menu drawn before it is stale; the other side's edits do not make it so. */
  editedAt: number;
  /** Where this trainer's two menus stand. Both trainers share one message, so its state is kept here. */
  menus: { pokemonPage: number; candyPage: number; search: string };
}

export const TRADE_STATES = ['open', 'done', 'cancelled'] as const;

export interface Trade extends Meeting {
  state: (typeof TRADE_STATES)[number];
  seats: [Offer, Offer];
}

export function openTrade(id: string, host: Guest, invited: Guest, now: number): Trade {
  const offer = (guest: Guest): Offer => ({
    id: guest.id,
    name: guest.name,
    pokemon: [],
    candy: [],
    accepted: false,
    editedAt: 0,
    menus: { pokemonPage: 0, candyPage: 0, search: '' },
  });
  return { id, step: 0, state: 'open', deadline: now + TRADE_LIFE, seats: [offer(host), offer(invited)] };
}

export function isOpen(trade: Trade, now: number): boolean {
  return trade.state === 'open' && now < trade.deadline;
}

/** The step counts versions of the offer, so an acceptance of any earlier one does not count. */
function edited(trade: Trade, seat: Seat, now: number): undefined {
  trade.seats[seat].editedAt = ++trade.step;
  trade.deadline = now + TRADE_LIFE;
  for (const offer of trade.seats) offer.accepted = false;
}

export function offerPokemon(trade: Trade, seat: Seat, pokemon: Pokemon, now: number): Refusal | undefined {
  const offer = trade.seats[seat];
  if (offer.pokemon.some(({ id }) => id === pokemon.id)) return undefined;
  if (offer.pokemon.length >= MOST_POKEMON_OFFERED) return { refused: 'offer-full', most: MOST_POKEMON_OFFERED };
  offer.pokemon.push({ ...pokemon });
  return edited(trade, seat, now);
}

export function withdrawPokemon(trade: Trade, seat: Seat, pokemonId: string, now: number): undefined {
  const offer = trade.seats[seat];
  if (!offer.pokemon.some(({ id }) => id === pokemonId)) return undefined;
  offer.pokemon = offer.pokemon.filter(({ id }) => id !== pokemonId);
  return edited(trade, seat, now);
}

/** Sets how much of one candy is offered; 0 takes it back. */
export function offerCandy(trade: Trade, seat: Seat, pile: CandyPile, held: number, now: number): Refusal | undefined {
  const offer = trade.seats[seat];
  if (!Number.isInteger(pile.amount) || pile.amount < 0 || pile.amount > held)
    return { refused: 'bad-amount', most: held };
  if ((offer.candy.find(({ number }) => number === pile.number)?.amount ?? 0) === pile.amount) return undefined;
  const others = offer.candy.filter(({ number }) => number !== pile.number);
  if (others.length >= MOST_CANDY_KINDS) return { refused: 'offer-full', most: MOST_CANDY_KINDS };
  offer.candy = pile.amount > 0 ? [...others, pile] : others;
  return edited(trade, seat, now);
}

const SHOWN = ['number', 'cp', 'shiny', 'favourite', 'nickname', 'powerUps'] as const;

/** Brings an offer into line with what its trainer holds now. A change counts as an edit. */
export function reconcile(
  trade: Trade,
  seat: Seat,
  box: readonly Pokemon[],
  candyOf: (number: number) => number,
  now: number,
): void {
  const offer = trade.seats[seat];
  const pokemon = offer.pokemon.flatMap(({ id }) => box.find((held) => held.id === id) ?? []);
  const same =
    offer.pokemon.every(
      (shown, at) => shown.id === pokemon[at]?.id && SHOWN.every((key) => shown[key] === pokemon[at]?.[key]),
    ) && offer.candy.every(({ number, amount }) => amount <= candyOf(number));
  if (same) return;
  offer.pokemon = pokemon.map((held) => ({ ...held }));
  offer.candy = offer.candy
    .map((pile) => ({ ...pile, amount: Math.min(pile.amount, candyOf(pile.number)) }))
    .filter(({ amount }) => amount > 0);
  edited(trade, seat, now);
}

export function isEmpty({ pokemon, candy }: Offer): boolean {
  return pokemon.length + candy.length === 0;
}
