// What the market's controls carry. Posted controls depend on these formats.

import { parseId } from '../../../engine/species.ts';
import type { MarketQuery } from '../moves/browse.ts';
import type { Order } from '../moves/buy.ts';
import type { ShelvedOffer } from '../moves/shelves.ts';
import type { Rank } from '../rules/shelf.ts';

const packFlag = (flag: boolean | null): string => (flag === null ? '' : String(Number(flag)));
const unpackFlag = (text = ''): boolean | null => (text === '' ? null : text === '1');

function unpackRank([price, cp, id]: string[]): Rank | null {
  return id ? { price: Number(price), cp: Number(cp), id } : null;
}

/**
 * Gives `species.type.shiny.missing.maxPrice.page`, and then `.price.cp.id` on a later page of offers. A type's name may
 * be too long for a control's id, so it goes by its position in `types`.
 */
export function packQuery(query: MarketQuery, types: readonly string[]): string {
  const { species, type, shiny, missing, maxPrice, page, after } = query;
  const typePosition = type === null ? '' : types.indexOf(type);
  const filters = [species ?? '', typePosition, packFlag(shiny), packFlag(missing), maxPrice ?? '', page];
  const rank = after ? [after.price, after.cp, after.id] : [];
  return [...filters, ...rank].join('.');
}

/** A part that is missing takes its default, so empty text is the first page of the whole market. */
export function unpackQuery(argument: string, types: readonly string[]): MarketQuery {
  const [species, typePosition, shiny, missing, maxPrice, page, ...rank] = argument.split('.');
  const type = typePosition ? types[Number(typePosition)] : undefined;
  return {
    species: parseId(species ?? '') || null,
    type: type ?? null,
    shiny: unpackFlag(shiny),
    missing: unpackFlag(missing),
    maxPrice: Number(maxPrice) || null,
    page: Number(page) || 0,
    after: unpackRank(rank),
  };
}

/** The second part is empty. Menus that 0.1.0 posted have the seller's tag there. */
export function packOffer({ id, price, cp, week, species, shiny }: ShelvedOffer): string {
  return [id, '', price, cp, week, species, packFlag(shiny)].join('.');
}

export function unpackOffer(value: string): ShelvedOffer {
  const [id = '', , price, cp, week, species, shiny] = value.split('.');
  return {
    id,
    price: Number(price),
    cp: Number(cp),
    week: Number(week),
    species: parseId(species ?? ''),
    shiny: shiny === '1',
  };
}

/** Gives `id.cp~week~shiny.price.query`. `query` is the packed view of the offer's species, to go back to. */
export function packOrder({ id, price, cp, week, shiny }: ShelvedOffer, query: string): string {
  return [id, [cp, week, packFlag(shiny)].join('~'), price, query].join('.');
}

/** Buttons that 0.1.0 posted have the seller's tag as their second part. */
export function unpackOrder(argument: string): { order: Order; query: string } {
  const [id = '', second = '', price, ...query] = argument.split('.');
  const [cp, week, shiny] = second.split('~');
  const shelved = { cp: Number(cp), week: Number(week), species: parseId(query[0] ?? ''), shiny: shiny === '1' };
  const whereToLook = week === undefined ? { seller: second } : shelved;
  return { order: { id, price: Number(price), ...whereToLook }, query: query.join('.') };
}

export function packListing(price: number, fingerprint: string): string {
  return `${price}.${fingerprint}`;
}

export function unpackListing(argument: string): { price: number; fingerprint: string } {
  const [price, ...fingerprint] = argument.split('.');
  return { price: Number(price), fingerprint: fingerprint.join('.') };
}
