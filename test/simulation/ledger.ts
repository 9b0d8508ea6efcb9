// An auditor that sits between the store and the database, and checks what is really stored after every commit.

import { isDeepStrictEqual } from 'node:util';
import { auditCoins, candyTraded, coinBooksOf } from './coin-ledger.ts';
import { auditCompany } from './company-ledger.ts';
import { auditFights, badgeCandy, fightBooksOf } from './fight-ledger.ts';
import { auditGifts, giftBooksOf, movedAsGift } from './gift-ledger.ts';
import { auditGoals } from './goals-ledger.ts';
import { auditMarket, marketBooksOf, salesBetween } from './market-ledger.ts';
import { auditRaids, raidBooksOf } from './raid-ledger.ts';
import { auditServer, serverBooksOf } from './server-ledger.ts';

const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);

/** The economy, written out again from the rules rather than imported from the code under test. */
const EVOLVING = { common: 10, uncommon: 15, rare: 20, legendary: 20 };
const [CATCH, TRANSFER, QUEST] = [3, 1, 2];
const UNDO = { time: 24 * 60 * 60 * 1000, transfers: 25 };
const powerUp = (done) => 3 + done;

function booksOf(records) {
  const ofKind = (kind) => [...records].filter(([key]) => key.startsWith(`${kind}:`));
  const ownerOf = (key) => key.split(':')[1];
  const byOwner = (kind) => new Map(ofKind(kind).map(([key, value]) => [ownerOf(key), value]));
  const market = marketBooksOf(ofKind);
  const inBoxes = ofKind('box').flatMap(([key, page]) => page.map((one) => ({ ...one, owner: ownerOf(key) })));
  return {
    market,
    server: serverBooksOf(ofKind, byOwner),
    pokemon: [...inBoxes, ...market.listings.map(({ pokemon, owner }) => ({ ...pokemon, owner, listed: true }))],
    withProfessor: ofKind('sent').flatMap(([key, page]) =>
      page.map((one) => ({ ...one, owner: ownerOf(key), transferId: key.split(':')[2] })),
    ),
    transfers: ofKind('transfers').flatMap(([key, { open }]) => open.map((one) => ({ ...one, owner: ownerOf(key) }))),
    candy: ofKind('dex').flatMap(([key, page]) =>
      page.map(({ number, candies }) => ({ number, candies, owner: ownerOf(key) })),
    ),
    ...coinBooksOf(byOwner),
    ...giftBooksOf(byOwner),
    ...raidBooksOf(byOwner),
    trainers: byOwner('trainer'),
    ...fightBooksOf(byOwner),
    achievements: byOwner('achievements'),
    trails: byOwner('trail'),
    trades: new Map(ofKind('trade')),
    duels: new Map(ofKind('duel')),
  };
}

/** What quests and arrivals paid between two states. */
function rewards(before, after) {
  return sum([...after.trainers], ([id, { quests }]) => {
    const old = before.trainers.get(id);
    const claimed = quests.claimed.length - (old?.quests.day === quests.day ? old.quests.claimed.length : 0);
    const arrival = before.trails.get(id)?.ending ? [] : (after.trails.get(id)?.ending?.candy ?? []);
    return claimed * QUEST + sum(arrival, ({ amount }) => amount);
  });
}

const byId = (all) => new Map(all.map((one) => [one.id, one]));

/** A sent Pokémon waits with the Professor until it comes back as it was, its transfer lapses, or its trainer leaves. */
function* auditUndo(before, after, sent, now) {
  const inBoxes = byId(after.pokemon);
  const waiting = byId(after.withProfessor);
  if (waiting.size !== after.withProfessor.length || [...waiting.keys()].some((id) => inBoxes.has(id)))
    yield 'a Pokémon is in two places';
  if (sent.some(({ id }) => !waiting.has(id))) yield 'a sent Pokémon is nowhere';
  const isWhole = ({ id, count }) => after.withProfessor.filter(({ transferId }) => transferId === id).length === count;
  if (!after.transfers.every(isWhole) || sum(after.transfers, ({ count }) => count) !== waiting.size)
    yield 'a transfer is miscounted';

  for (const { transferId, ...old } of before.withProfessor) {
    if (waiting.has(old.id) || !after.trainers.has(old.owner)) continue;
    if (inBoxes.has(old.id)) {
      if (!isDeepStrictEqual(inBoxes.get(old.id), old)) yield 'a Pokémon came back changed';
      continue;
    }
    const tooOld = now - byId(before.transfers).get(transferId)?.at >= UNDO.time;
    const crowdedOut = after.transfers.filter(({ owner }) => owner === old.owner).length === UNDO.transfers;
    if (!tooOld && !crowdedOut) yield 'a Pokémon went nowhere before its transfer lapsed';
  }
}

function* audit(before, after, { catalog, now }, tally) {
  const remains = ({ owner }) => after.trainers.has(owner) || !before.trainers.has(owner);
  const [was, is] = [before.pokemon.filter(remains), after.pokemon].map(byId);
  if (is.size !== after.pokemon.length) yield 'a Pokémon has two owners';
  if (
    [...after.pokemon, ...after.candy, ...after.withProfessor, ...after.transfers].some(
      ({ owner }) => !after.trainers.has(owner),
    )
  )
    yield 'something has no owner';
  for (const [id, { box, team }] of after.trainers) {
    if (sum(box, (count) => count) !== after.pokemon.filter(({ owner, listed }) => owner === id && !listed).length)
      yield 'a box is miscounted';
    if (team.some((member) => is.get(member)?.owner !== id || is.get(member).listed))
      yield 'a team has a stranger in it';
  }

  const undone = before.withProfessor.filter(({ id }) => is.has(id) && !was.has(id)).length;
  const isPlayed = (id) => !movedAsGift(before, after, id);
  const caught = [...is.keys()].filter((id) => !was.has(id) && isPlayed(id)).length - undone;
  const leavers = [...was.values()].filter(({ id }) => !is.has(id) && isPlayed(id));
  const sent = leavers.length;
  yield* auditUndo(before, after, leavers, now());
  const kept = [...is.values()].filter(({ id }) => was.has(id)).map((one) => [was.get(one.id), one]);
  const spent = sum(kept, ([old, one]) => {
    if (old.number !== one.number) return EVOLVING[catalog.byNumber.get(old.number).rarity];
    return old.powerUps === one.powerUps ? 0 : powerUp(old.powerUps ?? 0);
  });
  const paid = rewards(before, after) + badgeCandy(before, after);
  const gained =
    sum(after.candy, ({ candies }) => candies) - sum(before.candy.filter(remains), ({ candies }) => candies);
  const { bought, sold } = candyTraded(before, after, catalog);
  yield* auditFights(before, after, tally);
  yield* auditGifts(before, after, tally);
  yield* auditGoals(before, after, tally);
  yield* auditCompany(before, after, tally);
  yield* auditCoins(before, after, catalog, tally);
  yield* auditRaids(before, after, tally);
  if (gained !== caught * CATCH + (sent - undone) * TRANSFER + paid - spent + bought - sold)
    yield 'candy does not add up';
  if (caught !== sum([...after.trainers], ([id, { catches }]) => catches - (before.trainers.get(id)?.catches ?? 0)))
    yield 'a Pokémon came from nowhere';
  if (
    sent !==
    sum([...after.trainers], ([id, { transferred }]) => transferred - (before.trainers.get(id)?.transferred ?? 0))
  )
    yield 'a Pokémon went nowhere';

  const traded = [...after.trades].filter(
    ([key, { state }]) => state === 'done' && before.trades.get(key)?.state === 'open',
  );
  const moved = kept.filter(([old, one]) => old.owner !== one.owner).map(([{ id }]) => id);
  const offered = traded.flatMap(([, { seats }]) => seats.flatMap(({ pokemon }) => pokemon.map(({ id }) => id)));
  const soldAtMarket = salesBetween(before, after).map(({ listing }) => listing.pokemon.id);
  yield* auditServer(before, after, tally);
  yield* auditMarket(before, after, now(), tally);
  if (moved.sort().join() !== [...offered, ...soldAtMarket].sort().join())
    yield 'what changed hands is not what was offered';
  const duelled = [...after.duels].filter(([key, { rated }]) => rated && !before.duels.get(key)?.rated).length;
  const deleted = [...before.trainers.keys()].filter((id) => !after.trainers.has(id)).length;
  const undoneInBulk = undone > 1 ? undone : 0;
  const events = { caught, sent, undone, undoneInBulk, spent, paid, traded: traded.length, duelled, deleted };
  for (const [what, count] of Object.entries(events)) tally[what] = (tally[what] ?? 0) + count;
}

/** `gameOf` gives the running game, which a restart replaces. */
export function createLedger(gameOf) {
  const records = new Map();
  let books = booksOf(records);

  const ledger = {
    records,
    violations: [],
    tally: {},
    /** The furthest saved step of every activity, and 0 for every Pokémon and encounter that was ever saved. */
    saved: new Map(),
    /** Off while a test hands out Pokémon. */
    auditing: false,

    /** Takes in the stored text of the records that a commit may have changed. */
    observe(keys, texts) {
      for (const [at, key] of keys.entries()) {
        if (texts[at] === undefined) records.delete(key);
        else records.set(key, JSON.parse(texts[at], (_, value) => note(value)).value);
      }
      const before = books;
      books = booksOf(records);
      if (ledger.auditing) ledger.violations.push(...audit(before, books, gameOf(), ledger.tally));
    },
  };

  function note(value) {
    if (typeof value?.id !== 'string') return value;
    if (value.step < ledger.saved.get(value.id)) ledger.violations.push('an activity went back a step');
    ledger.saved.set(value.id, value.step ?? ledger.saved.get(value.id) ?? 0);
    return value;
  }

  return ledger;
}
