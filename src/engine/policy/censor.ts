// Takes out of any view the players' text that a server does not show. What is left reads as if it had never been typed.
//
// It goes by the shapes in which text is saved, so a new screen is covered without knowing of it. A new kind of
// players' text needs a line in `typedFieldsOf`.

export interface CensorRules {
  isHidden(trainerId: string): boolean;
  isFiltered(text: string): boolean;
}

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A rider goes by their Discord name, which nobody typed here. */
function hasTypedName(part: Fields): boolean {
  const isVehicle = 'party' in part;
  const isTombstone = 'epitaph' in part;
  const isPartyMember = part.riderId === null;
  return isVehicle || isTombstone || isPartyMember;
}

/** The fields of this part that hold a player's text, each with the value that stands for none. */
function typedFieldsOf(part: Fields): Fields {
  return {
    nickname: undefined,
    epitaph: null,
    travellerNames: null,
    ...(hasTypedName(part) && { name: null }),
    // A trade's search, which both traders see.
    ...('pokemonPage' in part && { search: '…' }),
    // The trail's naming form, kept to be corrected.
    ...(part.form === 'names' && { vehicle: '', leader: '', travellers: '' }),
  };
}

/** The trainer whose part this is, where it says: a tombstone, an expedition, a duellist, or a side of a trade. */
function authorOf(part: Fields): unknown {
  if (isFields(part.offer)) return authorOf(part.offer);
  const isSeat = 'mustReplace' in part || 'accepted' in part;
  return isSeat ? part.id : (part.trainerId ?? part.leaderId);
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
    const author = authorOf(part);
    const hidden = typeof author === 'string' ? rules.isHidden(author) : withinHidden;
    const typed = typedFieldsOf(part);
    let result = part;
    for (const [field, value] of Object.entries(part)) {
      const after = Object.hasOwn(typed, field) ? shownText(value, typed[field], hidden) : shown(value, hidden);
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
