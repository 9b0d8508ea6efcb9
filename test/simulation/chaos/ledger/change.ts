// What one commit changed, as every auditor is given it.
import { sum } from './books.ts';

/** `count(event, amount)` notes that the run has seen something. */
export function changeBetween(before, after, { catalog, now, count, history, barsHold }) {
  const ids = [...after.trainers.keys()];

  /** How much a number in a trainer's record rose. A missing record or number counts as 0. */
  function rise(book, id, read) {
    const [was, is] = [before, after].map((books) => (books[book].has(id) && read(books[book].get(id))) || 0);
    return is - was;
  }

  return {
    before,
    after,
    catalog,
    now,
    count,
    barsHold,
    /** What earlier commits paid and deleted. */
    history,
    /** The trainers who are stored after the commit. */
    ids,
    rise,
    riseInAll: (book, read) => sum(ids, (id) => rise(book, id, read)),
    earned: (id, source) => rise('wallets', id, ({ earned }) => earned[source]),
    spent: (id, use) => rise('wallets', id, ({ spent }) => spent[use]),
    /** Whether the owner of something has not just deleted their account. */
    remains: ({ owner }) => after.trainers.has(owner),
  };
}
