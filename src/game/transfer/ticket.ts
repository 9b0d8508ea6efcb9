// A bulk transfer's confirm button carries a ticket, which names exactly the Pokémon that its preview counted.

import type { Pokemon } from '../../engine/pokemon.ts';
import { shortHash } from '../hashes.ts';

// Posted buttons hold tickets, so the format must not change.
const TIME_RADIX = 36;
const DIGEST_LENGTH = 8;

function digestOf(pokemon: readonly Pokemon[]): string {
  const listing = pokemon.map(({ id, number, cp }) => `${id}.${number}.${cp}`).join();
  return shortHash(listing, DIGEST_LENGTH, 'base64url');
}

/** Gives when the latest of them arrived, so that whatever was caught after that is left out, and then their digest. */
export function ticketFor(pokemon: readonly Pokemon[]): string {
  const latestArrival = pokemon.reduce((latest, { at }) => Math.max(latest, at), 0);
  return `${latestArrival.toString(TIME_RADIX)}.${digestOf(pokemon)}`;
}

/** The Pokémon that the ticket names, or undefined if they are not all among the candidates, unchanged. */
export function namedByTicket(ticket: string, candidates: readonly Pokemon[]): Pokemon[] | undefined {
  const [time = '', digest] = ticket.split('.');
  const latestArrival = Number.parseInt(time, TIME_RADIX);
  const named = candidates.filter(({ at }) => at <= latestArrival);
  if (named.length === 0) return undefined;
  return digestOf(named) === digest ? named : undefined;
}
