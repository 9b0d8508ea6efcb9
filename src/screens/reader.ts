import type { Setup } from '../game/game.ts';
import type { Language } from '../words/language.ts';
import { type TypeLooks, typeLooksOf } from './looks.ts';

/** Who a screen is for, and the language that it is written in. */
export interface Reader extends Language, TypeLooks {
  /** The user who may press its controls. It is empty on a message that several people share. */
  id: string;
  setup: Setup;
}

export function readerOf(id: string, language: Language, setup: Setup): Reader {
  // Every move makes one, and a spread would be far dearer on Node 20.
  return Object.assign({}, language, typeLooksOf(setup.content.types), { id, setup });
}

/** The same language, for a control that anybody may press. */
export function anyone(reader: Reader): Reader {
  return readerOf('', reader, reader.setup);
}
