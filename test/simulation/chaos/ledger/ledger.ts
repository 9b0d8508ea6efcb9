// Audits what is really stored after every commit. The auditors state the rules again and import none of the game's
// arithmetic, so that a mistake in it is not made twice.

import { booksOf } from './books.ts';
import { auditCandy } from './candy.ts';
import { changeBetween } from './change.ts';
import { auditCoins } from './coins.ts';
import { auditRestore, createHistory } from './deletions.ts';
import { auditExchanges } from './exchanges.ts';
import { auditFights } from './fights.ts';
import { auditGifts } from './gifts.ts';
import { auditGoals } from './goals.ts';
import { auditHunts } from './hunts.ts';
import { auditMarket } from './market.ts';
import { auditMastery } from './mastery.ts';
import { auditModeration } from './moderation.ts';
import { auditOwners } from './owners.ts';
import { auditParties } from './parties.ts';
import { auditPlaces, auditPokemon } from './pokemon.ts';
import { auditRaids } from './raids.ts';
import { auditRestrictions } from './restrictions.ts';
import { auditServer } from './server.ts';
import { auditShop } from './shop.ts';
import { auditSummaries } from './summaries.ts';

/** Each takes a change and yields what is wrong with it. */
const AUDITORS = [
  auditOwners,
  auditPokemon,
  auditCandy,
  auditSummaries,
  auditCoins,
  auditShop,
  auditHunts,
  auditGifts,
  auditExchanges,
  auditMarket,
  auditFights,
  auditGoals,
  auditMastery,
  auditParties,
  auditRaids,
  auditServer,
  auditModeration,
  auditRestrictions,
];

/** `gameOf` gives the running game, which a restart replaces. */
export function createLedger(gameOf) {
  const records = new Map();
  const history = createHistory();

  const ledger = {
    records,
    books: booksOf(records),
    violations: [],
    /** How often each event has been seen. */
    tally: {},
    /** The furthest saved step of every activity, and 0 for every Pokémon and encounter that was ever saved. */
    saved: new Map(),
    /** Off until the players have been handed what they start with. */
    auditing: false,
    /** While a trainer is being restored: their `id`, and the books of the `backup`. */
    restoring: undefined,
    /** The gestures that are under way in a DM or a group chat, where the server's bars do not hold. */
    outsideServer: new Set(),

    /** Takes in the stored text of the records that a commit may have changed. */
    observe(keys, texts) {
      for (const [at, key] of keys.entries()) {
        if (texts[at] === undefined) records.delete(key);
        else records.set(key, JSON.parse(texts[at], (_, value) => noteStep(value)).value);
      }
      const before = ledger.books;
      ledger.books = booksOf(records);
      if (!ledger.auditing) return history.note(before, ledger.books, 0);
      const { catalog, now } = gameOf();
      const barsHold = ledger.outsideServer.size === 0;
      const change = changeBetween(before, ledger.books, { catalog, now: now(), count, history, barsHold });
      for (const audit of auditors()) ledger.violations.push(...findings(audit, change, keys));
      history.note(before, ledger.books, now());
    },
  };

  /** A restore is no move of the game, so it has rules of its own. */
  function auditors() {
    if (!ledger.restoring) return AUDITORS;
    return [
      auditOwners,
      auditSummaries,
      ({ after }) => auditPlaces(after),
      (change) => auditRestore(change, ledger.restoring),
    ];
  }

  function count(event, amount) {
    ledger.tally[event] = (ledger.tally[event] ?? 0) + Number(amount);
  }

  function noteStep(value) {
    if (typeof value?.id !== 'string') return value;
    if (value.step < ledger.saved.get(value.id)) ledger.violations.push('an activity went back a step');
    ledger.saved.set(value.id, value.step ?? ledger.saved.get(value.id) ?? 0);
    return value;
  }

  return ledger;
}

/** An auditor that throws must not pass for a failure of the database. */
function findings(audit, change, keys) {
  try {
    return [...audit(change)].map((violation) => `${violation}, after a commit of ${keys.join(' ')}`);
  } catch (error) {
    return [error.stack];
  }
}
