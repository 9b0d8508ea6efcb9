// A bulk transfer's confirm button carries a ticket, which names exactly the Pokémon that its preview counted.

import type { Pokemon } from '../../engine/pokemon.ts';
import { shortHash } from '../hashes.ts';

interface Ticket {
  /** When the latest of them arrived. Whatever was caught after that is left out. */
  latestArrival: number;
  /** A hash of their ids, species and CPs. */
  digest: string;
}

// Posted buttons hold tickets, so the format must not change.
const TIME_RADIX = 36;
const DIGEST_LENGTH = 8;

function encodeTicket({ latestArrival, digest }: Ticket): string {
  return `${latestArrival.toString(TIME_RADIX)}.${digest}`;
}

function parseTicket(text: string): Ticket {
  const [time = '', digest = ''] = text.split('.');
  return { latestArrival: Number.parseInt(time, TIME_RADIX), digest };
}

function digestOf(pokemon: readonly Pokemon[]): string {
  const listing = pokemon.map(({ id, number, cp }) => `${id}.${number}.${cp}`).join();
  return shortHash(listing, DIGEST_LENGTH, 'base64url');
}

export function ticketFor(pokemon: readonly Pokemon[]): string {
  const latestArrival = pokemon.reduce((latest, { at }) => Math.max(latest, at), 0);
  return encodeTicket({ latestArrival, digest: digestOf(pokemon) });
}

/** The Pokémon that the ticket names, or undefined if they are not all among the candidates, unchanged. */
export function namedByTicket(ticket: string, candidates: readonly Pokemon[]): Pokemon[] | undefined {
  const { latestArrival, digest } = parseTicket(ticket);
  const named = candidates.filter(({ at }) => at <= latestArrival);
  if (named.length === 0) return undefined;
  return digestOf(named) === digest ? named : undefined;
}
