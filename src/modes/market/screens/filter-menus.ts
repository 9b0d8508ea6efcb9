// The market's two filter menus, and what a choice in each means.

import { typeFromMenu, typeOptions } from '../../../screens/collection/type-filter.ts';
import { type MenuOption, menu } from '../../../screens/controls.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Row } from '../../../screens/screen.ts';
import { plain } from '../../../screens/text.ts';
import type { Language } from '../../../words/language.ts';
import type { MarketQuery } from '../moves/browse.ts';

/** A menu has 25 lines, less the two marks. */
const TYPES_OFFERED = 23;
/** Both marks, and a second type ticked to replace the first. */
const MOST_TICKS = 4;
const PRICE_STEPS = [10, 25, 50, 100, 250, 500, 1000, 5000];
const ANY_PRICE = 0;

const shinyMark = ({ shiny }: MarketQuery) => (shiny === false ? 'notShiny' : 'shiny');
const missingMark = ({ missing }: MarketQuery) => (missing === false ? 'caught' : 'missing');

/** A mark's opposite is offered only while it is in force, so that it can be unticked. */
export function filterMenu(reader: Reader, id: string, query: MarketQuery, types: string[]): Row {
  const { t } = reader;
  const shiny = shinyMark(query);
  const missing = missingMark(query);
  const options: MenuOption[] = [
    { value: missing, label: t(`market.mark.${missing}`), emoji: '🆕', chosen: query.missing !== null },
    { value: shiny, label: t(`market.mark.${shiny}`), emoji: '✨', chosen: query.shiny !== null },
    ...typeOptions(reader, types, query.type, TYPES_OFFERED),
  ];
  return menu(id, t('market.filterMenu'), options, { least: 0, most: MOST_TICKS });
}

function flagFrom(values: readonly string[], yes: string, no: string): boolean | null {
  if (values.includes(yes)) return true;
  return values.includes(no) ? false : null;
}

export function queryFromFilterMenu(before: MarketQuery, values: readonly string[]): MarketQuery {
  const type = typeFromMenu(before.type, values);
  const shiny = flagFrom(values, 'shiny', 'notShiny');
  return { ...before, type, shiny, missing: flagFrom(values, 'missing', 'caught'), page: 0 };
}

export function budgetMenu({ t }: Language, id: string, { maxPrice }: MarketQuery): Row {
  const steps = [...new Set(maxPrice === null ? PRICE_STEPS : [...PRICE_STEPS, maxPrice])].sort((a, b) => a - b);
  const limits = steps.map((price) => ({
    value: price,
    label: t('market.upTo', { price }),
    chosen: price === maxPrice,
  }));
  return menu(id, t('market.budgetMenu'), [{ value: ANY_PRICE, label: t('market.anyPrice') }, ...limits]);
}

export function queryFromBudgetMenu(before: MarketQuery, value: string): MarketQuery {
  return { ...before, maxPrice: Number(value) || null, page: 0 };
}

/** The filters in force, or undefined if there are none. */
export function filterLine({ t, typeName }: Language, query: MarketQuery): string | undefined {
  const parts: string[] = [];
  if (query.type !== null) parts.push(plain(typeName(query.type)));
  if (query.missing !== null) parts.push(t(`market.mark.${missingMark(query)}`));
  if (query.shiny !== null) parts.push(t(`market.mark.${shinyMark(query)}`));
  if (query.maxPrice !== null) parts.push(t('market.upTo', { price: query.maxPrice }));
  return parts.length > 0 ? `🔎 ${parts.join(' · ')}` : undefined;
}
