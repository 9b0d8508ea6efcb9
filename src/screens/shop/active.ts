import { ITEMS } from '../../engine/items.ts';
import type { ActiveItem } from '../../engine/shop/bag.ts';
import type { Language } from '../../words/language.ts';
import { plain } from '../text.ts';

/** Such as "🎣 Fire lure: 12 more searches". */
export function activeLine({ t, typeName }: Language, { id, searchesLeft, type }: ActiveItem): string {
  const item = type === null ? t(`shop.item.${id}.name`) : t('shop.typedLure', { type: plain(typeName(type)) });
  return `${ITEMS[id].emoji} ${t('shop.active', { item, searches: searchesLeft })}`;
}

/** In small print, for the screens of a search. */
export function activeNotes(language: Language, active: readonly ActiveItem[]): string[] {
  return active.map((one) => `-# ${activeLine(language, one)}`);
}
