// The filter menu of /caught, and what a choice in it means.

import { type Filter, MARK_PAIRS, MARKS, type Mark } from '../../engine/collection/filter.ts';
import type { BoxView } from '../../game/collection/browse-box.ts';
import type { Language } from '../../words/language.ts';
import { type MenuOption, menu } from '../controls.ts';
import type { Reader } from '../reader.ts';
import type { Row } from '../screen.ts';
import { typeFromMenu, typeOptions } from './type-filter.ts';

const SPECIES_VALUE = 'species';
/** A menu has 25 lines, less one for the species and one for each pair of marks. */
const TYPES_OFFERED = 20;
/** The species, every mark, and a second type ticked to replace the first. */
const MOST_TICKS = 7;

const MARK_EMOJI: Partial<Record<Mark, string>> = {
  shiny: '✨',
  favourite: '⭐',
  duplicates: '👯',
  'can-evolve': '🧬',
};

/** A mark's opposite is offered only while it is in force, so that it can be unticked. */
function markOptions({ t }: Language, { marks }: Filter): MenuOption[] {
  return MARK_PAIRS.map(({ yes, no }) => {
    const mark = marks.includes(no) ? no : yes;
    return { value: mark, label: t(`caught.mark.${mark}`), emoji: MARK_EMOJI[yes], chosen: marks.includes(mark) };
  });
}

export function filterMenu(reader: Reader, id: string, view: BoxView): Row {
  const options = [
    ...markOptions(reader, view.query),
    ...typeOptions(reader, view.types, view.query.type, TYPES_OFFERED),
  ];
  if (view.species) options.unshift({ value: SPECIES_VALUE, label: reader.speciesName(view.species), chosen: true });
  return menu(id, reader.t('caught.filterMenu'), options, { least: 0, most: MOST_TICKS });
}

export function filterFromMenu(before: Filter, values: readonly string[]): Filter {
  const type = typeFromMenu(before.type, values);
  return {
    species: values.includes(SPECIES_VALUE) ? before.species : null,
    type,
    marks: MARKS.filter((mark) => values.includes(mark)),
  };
}
