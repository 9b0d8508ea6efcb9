// Takes out of any view the players' text that a server does not show. What is left reads as if it had never been typed.
//
// It goes by what the kinds of record declare, so a new screen is covered without knowing of it.
import type { TextFields } from '../text-fields.ts';

export interface CensorRules {
  declared: readonly TextFields[];
  isHidden(trainerId: string): boolean;
  isFiltered(text: string): boolean;
}

type Fields = Record<string, unknown>;

/** Content that a view carries has no prototype. It has no player's text, though its keys may have the same names. */
function isFields(value: unknown): value is Fields {
  return value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
}

/** Text that names no author is hidden if any of `authors` is. The view is left as it is, and only what differs is copied. */
export function censored<View>(view: View, rules: CensorRules, authors: readonly string[]): View {
  function shownText(text: unknown, none: unknown, hidden: boolean): unknown {
    if (Array.isArray(text)) return text.map((one) => shownText(one, none, hidden));
    if (typeof text !== 'string' || text === '') return text;
    return hidden || rules.isFiltered(text) ? none : text;
  }

  function shownList(list: unknown[], hidden: boolean): unknown[] {
    const items = list.map((item) => shown(item, hidden));
    return items.some((item, at) => item !== list[at]) ? items : list;
  }

  function shownFields(part: Fields, withinHidden: boolean): Fields {
    const known = rules.declared.filter(({ knownBy, unless }) => knownBy in part && !unless?.(part));
    const author = known.map((fields) => fields.author?.(part)).find((id) => id !== undefined);
    const hidden = author === undefined ? withinHidden : rules.isHidden(author);
    let result = part;
    for (const field in part) {
      const value = part[field];
      const typed = known.findLast(({ none }) => none && Object.hasOwn(none, field))?.none;
      const after = typed ? shownText(value, typed[field], hidden) : shown(value, hidden);
      if (after !== value) result = { ...result, [field]: after };
    }
    return result;
  }

  function shown(value: unknown, hidden: boolean): unknown {
    if (Array.isArray(value)) return shownList(value, hidden);
    return isFields(value) ? shownFields(value, hidden) : value;
  }

  // Each field keeps its type, since text only gives way to the value that stands for none.
  return shown(view, authors.some(rules.isHidden)) as View;
}
