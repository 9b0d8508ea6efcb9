// A view of the Pokédex as a control's argument: `order.page.region`. Posted buttons carry it, so it is a promise.
import { DEX_ORDERS, type DexOrder, type DexQuery } from '../../game/catching/pokedex.ts';

export function packDexQuery({ order, page, region }: DexQuery): string {
  return [order, page, region ?? ''].join('.');
}

export function dexOrderOf(text: string | null | undefined): DexOrder {
  return DEX_ORDERS.find((order) => order === text) ?? 'number';
}

/** An empty argument is the first page by number. */
export function unpackDexQuery(argument: string): DexQuery {
  const [order, page, region] = argument.split('.');
  return { order: dexOrderOf(order), page: Number(page) || 0, region: region || null };
}
