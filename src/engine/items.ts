import type { Featured } from './odds.ts';

/** Items that work on their user's own searches, and last for a number of them. */
export const SEARCH_ITEM_IDS = ['lure', 'charm', 'radar'] as const;
export type SearchItemId = (typeof SEARCH_ITEM_IDS)[number];

/** Every item, in the order of the shop's counter. Saves and posted buttons hold these ids. */
export const ITEM_IDS = [...SEARCH_ITEM_IDS, 'incense'] as const;
export type ItemId = (typeof ITEM_IDS)[number];

export interface Item {
  emoji: string;
  /** Its path among the sprite package's items. */
  sprite: string;
}

export const ITEMS: Record<ItemId, Item> = {
  lure: { emoji: '🎣', sprite: 'other-item/lure' },
  charm: { emoji: '✨', sprite: 'key-item/shiny-charm' },
  incense: { emoji: '🪔', sprite: 'incense/rose' },
  radar: { emoji: '📡', sprite: 'key-item/poke-radar' },
};

/** How many searches one search item lasts. */
export const ITEM_SEARCHES = 50;

/** What a charm multiplies the chance of a shiny by. */
export const CHARM_FACTOR = 4;
/** What a radar multiplies a right answer's points on the tracking meter by. */
export const RADAR_FACTOR = 2;
const LURE_SHARE = 0.5;

export function isSearchItem(id: string): id is SearchItemId {
  return SEARCH_ITEM_IDS.some((one) => one === id);
}

export function lureOf(type: string): Featured {
  return { share: LURE_SHARE, types: [type] };
}
