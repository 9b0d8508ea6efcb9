import { nameKey } from '../names.ts';

export const COLUMNS = ['number', 'name', 'type', 'secondType', 'strong'] as const;
export type Column = (typeof COLUMNS)[number];

/**
 * The usual headings for each column, the surest first: a file with both `id` and `ndex` counts its own rows in `id`.
 * They are matched against a heading's letters and digits alone, so `#` is the empty one.
 */
const HEADINGS: Record<Column, RegExp[]> = {
  number: [
    /^(national(pokedex|dex)?|natdex|ndex|pokedex|dex)(index|idx|id|no|nr|num|number)?$|^species(id|no|number)$/,
    /^(pokemon(?=.))?(no|nr|num|number|numero|nummer)?$/,
    /^(pokemon)?(index|idx|id)$/,
  ],
  name: [/^(pokemon|species|english)?name$|^(nom|nombre|nome)$/, /^(pokemon|species|identifier)$/],
  type: [/^(types?|typing|type(1|i|one)|(primary|first|main)(type)?|element)$/],
  secondType: [/^(type(2|ii|two)|(secondary|second|sub)type|secondary)$/],
  strong: [/^(strong|beats|strength|advantage|(super)?effective)/],
};

/** The places whose heading could name this column, the likeliest first. */
export function placesHeaded(column: Column, cells: readonly string[]): number[] {
  const filled = [...cells.keys()].filter((at) => cells[at] !== '');
  return HEADINGS[column].flatMap((pattern) => filled.filter((at) => pattern.test(nameKey(cells[at] ?? ''))));
}

export function looksLikeHeader(cells: readonly string[]): boolean {
  return placesHeaded('number', cells).length > 0 && placesHeaded('name', cells).length > 0;
}
