import type { Pokemon } from './pokemon.ts';

type ItemOf<Value> = Value extends readonly (infer Item)[] ? Item : Value;

/** Says where one part of a record holds a player's text. It also holds for the copies of that part in a view. */
export interface TextFields<Part = Record<string, unknown>> {
  /** A field by which this part is told from every other. */
  knownBy: keyof Part & string;
  unless?(part: Part): boolean;
  /** The fields that hold text, each with the value that stands for none. In a list, that is for each item. */
  none?: { [Field in keyof Part]?: ItemOf<Part[Field]> };
  /** The trainer who wrote all the text within this part, however deep. */
  author?(part: Part): string;
}

/** Checks the fields against the part's type, so that a wrong or renamed one does not compile. */
export function textIn<Part>(fields: TextFields<Part>): TextFields {
  return fields as TextFields;
}

export const NICKNAME = textIn<Pokemon>({ knownBy: 'nickname', none: { nickname: undefined } });
