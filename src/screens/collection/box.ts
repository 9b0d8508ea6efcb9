import { MARKS, SORTS, type Sort } from '../../engine/collection/filter.ts';
import type { BoxView } from '../../game/collection/browse-box.ts';
import { english } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { button, type MenuOption, type Modal, menu, modal, row } from '../controls.ts';
import { door, figure } from '../legacy.ts';
import { COLOURS, typeEmoji } from '../looks.ts';
import { pager } from '../navigation.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { duplicatesButton } from '../transfer/transfer.ts';
import { filterWords, isFiltered, MARK_NAMES, packBoxQuery } from './box-query.ts';
import { pokemonLine, pokemonOption } from './pokemon-lines.ts';

const SORT_NAMES: Record<Sort, string> = { newest: 'newest', cp: 'CP', number: 'number' };
const TYPES_OFFERED = 20;

function filterOptions({ query, speciesName, types }: BoxView): MenuOption[] {
  const offered = [...new Set([...(query.type ? [query.type] : []), ...types])].slice(0, TYPES_OFFERED).sort();
  return [
    ...(speciesName ? [{ value: 'species', label: speciesName, chosen: true }] : []),
    ...MARKS.map((mark) => ({
      value: mark,
      label: MARK_NAMES[mark][0],
      emoji: MARK_NAMES[mark][1],
      chosen: query.marks.includes(mark),
    })),
    ...offered.map((type) => ({
      value: `type:${type}`,
      label: type,
      emoji: typeEmoji(type),
      chosen: type === query.type,
    })),
  ];
}

export function boxScreen(view: BoxView, owner: string): Screen {
  const { query, list, held } = view;
  const title = '🎒 Your Pokémon';
  if (held === 0) {
    const description =
      'You hold no Pokémon yet. Press **Search** to find one, then pick its Pokédex number to catch it.';
    return {
      embed: { title, description, color: COLOURS.blue },
      rows: [row(door('search', owner, { style: 'success' }))],
    };
  }
  const control = controlsOf('caught', owner);
  const here = packBoxQuery(query);
  const narrowed = isFiltered(query);
  const nextSort = SORTS[(SORTS.indexOf(query.sort) + 1) % SORTS.length] ?? 'newest';
  return {
    embed: {
      title,
      description: lines(
        narrowed && `🔎 ${filterWords(query, view.speciesName)}\n`,
        ...list.items.map((one) => pokemonLine(english, one)),
        list.total === 0 && 'None of your Pokémon match. Untick a filter below.',
      ),
      color: COLOURS.blue,
      footer: {
        text: `${narrowed ? `${figure(list.total)} of ` : ''}${figure(held)} held · by ${SORT_NAMES[query.sort]} · page ${list.page + 1} of ${list.pages}`,
      },
    },
    rows: [
      menu(
        controlsOf('pokemon', owner)('pick', here),
        'Open a Pokémon…',
        list.items.map((one) => pokemonOption(english, one)),
      ),
      menu(control('filter', here), 'Filter…', filterOptions(view), { least: 0, most: 7 }),
      row(
        ...pager(english, list, (page) => control('page', packBoxQuery({ ...query, page }))),
        list.pages > 2 && button(control('ask-page', here), 'Go to page'),
      ),
      row(
        door('search', owner, { style: 'success' }),
        button(control('open', packBoxQuery({ ...query, sort: nextSort, page: 0 })), `Sort by ${SORT_NAMES[nextSort]}`),
        narrowed
          ? list.total > 0 && button(controlsOf('transfer', owner)('bulk', here), 'Transfer these…')
          : held > 1 && duplicatesButton(owner),
      ),
    ],
  };
}

export function pageModal(owner: string, query: string): Modal {
  return modal(controlsOf('caught', owner)('jump', query), 'Go to a page', {
    id: 'page',
    label: 'Page number',
    max_length: 6,
  });
}
