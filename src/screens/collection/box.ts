import type { Sort } from '../../engine/collection/filter.ts';
import type { BoxView } from '../../game/collection/browse-box.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton, pager } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, lines, plain } from '../text.ts';
import { isFiltered, packBoxQuery, packFilter } from './box-query.ts';

import { filterMenu } from './filter-menu.ts';
import { markWords, pokemonLine, pokemonOption } from './pokemon-lines.ts';

const NEXT_SORT: Record<Sort, Sort> = { newest: 'cp', cp: 'number', number: 'newest' };

function emptyBoxScreen(reader: Reader): Screen {
  const { t } = reader;
  return {
    embed: { title: t('caught.title'), description: t('caught.empty'), color: COLOURS.blue },
    rows: [row(openButton(reader, 'search', { style: 'success' }), homeButton(reader))],
  };
}

function filterLine({ t, speciesName, typeName }: Reader, { query, species }: BoxView): string {
  const parts = query.marks.map((mark) => t(`caught.mark.${mark}`));
  if (query.type !== null) parts.unshift(typeName(query.type));
  if (species) parts.unshift(speciesName(species));
  return `🔎 ${parts.map(plain).join(' · ')}`;
}

function footerOf(reader: Reader, { query, list, held }: BoxView): string {
  const { t } = reader;
  const count = isFiltered(query) ? t('caught.matching', { matching: list.total, held }) : t('caught.held', { held });
  const place = t('caught.page', { page: list.page + 1, pages: list.pages });
  const legend = markWords(reader, list.items);
  return lines([count, t(`caught.sorted.${query.sort}`), place].join(' · '), ...legend);
}

/** Opens the preview of a bulk transfer: of what the filter shows or, with no filter, of the duplicates. */
function bulkTransferButton({ id, t }: Reader, { query, list, held }: BoxView): Button | undefined {
  const control = controlsOf('transfer', id);
  if (list.total === 0) return undefined;
  if (isFiltered(query)) return button(control('bulk', packBoxQuery(query)), t('caught.transferThese'));
  if (held === 1) return undefined;
  return button(control('bulk', packFilter({ ...query, marks: ['duplicates'] })), t('caught.clearDuplicates'));
}

/** `tickedSeveralTypes` is set when the filter menu asked for more types than the one that a filter can have. */
export function boxScreen(view: BoxView, reader: Reader, { tickedSeveralTypes = false } = {}): Screen {
  if (view.held === 0) return emptyBoxScreen(reader);
  const { t } = reader;
  const { query, list } = view;
  const control = controlsOf('caught', reader.id);
  const here = packBoxQuery(query);
  const nextSort = NEXT_SORT[query.sort];
  const onlyType = tickedSeveralTypes ? query.type : null;
  return {
    embed: {
      title: t('caught.title'),
      description: lines(
        onlyType !== null && t('caught.oneType', { type: bold(reader.typeName(onlyType)) }),
        view.noSuchPage && t('caught.noSuchPage', { pages: list.pages }),
        isFiltered(query) && filterLine(reader, view),
        ...list.items.map((pokemon) => pokemonLine(reader, pokemon)),
        list.total === 0 && t('caught.noneMatch'),
      ),
      color: COLOURS.blue,
      footer: { text: footerOf(reader, view) },
    },
    rows: [
      menu(
        controlsOf('pokemon', reader.id)('pick', here),
        t('caught.openMenu'),
        list.items.map((pokemon) => pokemonOption(reader, pokemon)),
      ),
      filterMenu(reader, control('filter', here), view),
      row(
        ...pager(reader, list, (page) => control('page', packBoxQuery({ ...query, page }))),
        list.pages > 2 && button(control('ask-page', here), t('shared.goToPage')),
      ),
      row(
        button(control('open', packBoxQuery({ ...query, sort: nextSort, page: 0 })), t(`caught.sortBy.${nextSort}`)),
        evolutionsButton(reader, view.newSpecies),
      ),
      row(openButton(reader, 'search', { style: 'success' }), homeButton(reader), bulkTransferButton(reader, view)),
    ],
  };
}

/** Opens the preview. There is no button when there is nothing to evolve. */
export function evolutionsButton({ id, t }: Reader, count: number): Button | undefined {
  if (count === 0) return undefined;
  const label = t('evolutions.open', { count });
  return button(controlsOf('caught', id)('evolutions'), label, { emoji: '🆕', style: 'primary' });
}
