// The sum of all wallets changes only by what was earned and spent, and the day's taper is applied. Each source and
// use of coins is checked by the auditor of its own area.
import { createHash } from 'node:crypto';
import { sum } from './books.ts';

const REPEATABLE = ['candy', 'battle', 'gym', 'trail', 'raid', 'expert'];
const SOURCES = [...REPEATABLE, 'quest', 'daily', 'badge', 'region', 'achievement', 'gift'];
const USES = ['shop', 'market-fee', 'gift-taken-back'];

const within = (income, from, to) => Math.max(0, Math.min(income, to) - from);
const paidFor = (income) =>
  Math.floor(within(income, 0, 300) + within(income, 300, 600) / 2 + within(income, 600, 1000) / 4);

/** One who deleted their account carries on from what they had used, which is kept under a hash of their id. */
function allowancesOf({ allowances, residues }, id) {
  if (allowances.has(id)) return allowances.get(id);
  const hash = createHash('sha256').update(`residue:${id}`).digest('hex').slice(0, 20);
  return residues.get(hash[0])?.[hash]?.allowances;
}

/** The day's income before a commit and after it, ahead of the taper. */
function incomesOf({ before, after }, id) {
  if (!after.allowances.has(id)) return [0, 0];
  const [old, now] = [before, after].map((books) => allowancesOf(books, id));
  return [old?.day === now.day ? (old.used.income ?? 0) : 0, now.used.income ?? 0];
}

/** Each candy counts for one coin of income. */
export function candySoldBy(change, id) {
  const [oldIncome, income] = incomesOf(change, id);
  return change.earned(id, 'candy') > 0 ? income - oldIncome : 0;
}

/** What a trainer gained beyond all that they earned and spent came from other trainers. */
export function coinsFromOthers({ rise, earned, spent }, id) {
  const made = sum(SOURCES, (source) => earned(id, source)) - sum(USES, (use) => spent(id, use));
  return rise('wallets', id, ({ coins }) => coins) - made;
}

export function* auditCoins(change) {
  const { ids, earned, spent } = change;
  if (sum(ids, (id) => coinsFromOthers(change, id)) !== 0) yield 'coins do not add up';
  for (const id of ids) {
    const rises = [...SOURCES.map((source) => earned(id, source)), ...USES.map((use) => spent(id, use))];
    if (rises.some((amount) => amount < 0)) yield 'a count of coins went back';
    const [oldIncome, income] = incomesOf(change, id);
    const repeatable = sum(REPEATABLE, (source) => earned(id, source));
    if (repeatable !== paidFor(income) - paidFor(oldIncome)) yield 'the taper does not add up';
    if (candySoldBy(change, id) > 0 && paidFor(income - 1) === paidFor(income)) yield 'candy was sold for nothing';
  }
}
