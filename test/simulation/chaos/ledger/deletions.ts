// What deletions have taken and who has been paid which prize, remembered by the ledger itself and not read from the
// game's notes of them. A restore is audited against this.
import { DAY, weekOfDay } from '../../../../src/engine/calendar.ts';
import { questsOn } from '../../../support/progress.ts';

const KEPT = { prizes: 90 * DAY, holdings: 30 * DAY };

const places = (count) => Array.from({ length: count }, (_, place) => place);

/** The one-time prizes that a trainer's records show as earned. */
export function prizesIn({ trainers, achievements, leagues, searchLogs }, id) {
  if (!trainers.has(id)) return [];
  const { quests, badges } = trainers.get(id);
  const byRegion = Object.entries({ Kanto: badges, ...leagues.get(id)?.badges });
  return [
    ...(achievements.get(id)?.claimed ?? []).map((name) => `achievement ${name}`),
    ...byRegion.flatMap(([region, count]) => places(count).map((place) => `badge ${region} ${place}`)),
    ...(searchLogs.get(id)?.paidSpecies ?? []).map((number) => `diploma ${number}`),
    ...questsOn(quests, quests.day).flatMap(({ claimed }, place) => (claimed ? [`quest ${quests.day} ${place}`] : [])),
    ...(quests.weekly?.claimed ? [`weekly ${quests.weekly.week}`] : []),
  ];
}

/** How many a trainer has of each thing. A Pokémon is a thing of which there is one. */
export function holdingsIn({ wallets, bags, candy, pokemon }, id) {
  const isTheirs = ({ owner }) => owner === id;
  const { held = {}, searchesLeft = {} } = bags.get(id) ?? {};
  const all = [
    ['coins', wallets.get(id)?.coins],
    ...Object.entries(held).map(([item, count]) => [`item ${item}`, count]),
    ...Object.entries(searchesLeft).map(([item, count]) => [`searches ${item}`, count]),
    ...candy.filter(isTheirs).map(({ number, candies }) => [`candy ${number}`, candies]),
    ...pokemon.filter(isTheirs).map((one) => [`Pokémon ${one.id}`, 1]),
  ];
  return new Map(all.filter(([, count]) => count > 0));
}

/** A quest of a day or a week that is over can never pay again, so it is no reason to keep anything. */
function canStillPay(prize, now) {
  const [kind, period] = prize.split(' ');
  const day = Math.floor(now / DAY);
  if (kind === 'quest') return Number(period) === day;
  return kind !== 'weekly' || Number(period) === weekOfDay(day);
}

export function createHistory() {
  /** By trainer: the prizes of their present account. */
  const paid = new Map();
  /** By trainer: when they last deleted an account, and the `prizes` and `holdings` of their deleted ones. */
  const deleted = new Map();

  const kept = (id, what, now) => (now - deleted.get(id)?.at < KEPT[what] ? deleted.get(id)[what] : undefined);

  function noteDeletion(books, id, now) {
    const prizes = [...(paid.get(id) ?? [])].filter((prize) => canStillPay(prize, now));
    const holdings = holdingsIn(books, id);
    paid.delete(id);
    if (prizes.length === 0 && holdings.size === 0) return;
    for (const [name, count] of kept(id, 'holdings', now) ?? []) holdings.set(name, (holdings.get(name) ?? 0) + count);
    deleted.set(id, { at: now, prizes: new Set([...prizes, ...(kept(id, 'prizes', now) ?? [])]), holdings });
  }

  function notePaid(id, prizes) {
    paid.set(id, new Set([...(paid.get(id) ?? []), ...prizes]));
  }

  return {
    wasPaid: (id, prize, now) => Boolean(paid.get(id)?.has(prize) || kept(id, 'prizes', now)?.has(prize)),
    lostBy: (id, now) => kept(id, 'holdings', now) ?? new Map(),

    /** Call it after the auditors have seen a commit. */
    note(before, after, now) {
      for (const id of before.trainers.keys()) {
        if (!after.trainers.has(id)) noteDeletion(before, id, now);
      }
      for (const id of after.trainers.keys()) notePaid(id, prizesIn(after, id));
    },

    noteRestore(id, gains, now) {
      notePaid(id, kept(id, 'prizes', now) ?? []);
      const lost = kept(id, 'holdings', now);
      for (const [name, count] of gains) lost?.set(name, lost.get(name) - count);
    },
  };
}

/** The prizes of one kind that this commit earned a trainer, and that had never been paid to them. */
export function prizesOwed({ before, after, history, now }, id, kind) {
  const earlier = new Set(prizesIn(before, id));
  const earned = prizesIn(after, id).filter((prize) => prize.startsWith(`${kind} `) && !earlier.has(prize));
  return earned.filter((prize) => !history.wasPaid(id, prize, now)).map((prize) => prize.slice(kind.length + 1));
}

/** How many prizes this commit earned a trainer that had been paid to them before. */
export function prizesEarnedAgain({ before, after, history, now }, id) {
  const earlier = new Set(prizesIn(before, id));
  return prizesIn(after, id).filter((prize) => !earlier.has(prize) && history.wasPaid(id, prize, now)).length;
}

/** `backup` is the books that `restored` is being restored from. */
export function* auditRestore({ before, after, ids, history, now, count }, { id: restored, backup }) {
  const inBackup = holdingsIn(backup, restored);
  for (const id of ids) {
    const [had, has] = [before, after].map((books) => holdingsIn(books, id));
    const lost = id === restored ? history.lostBy(id, now) : new Map();
    const gains = new Map([...has].map(([name, amount]) => [name, amount - (had.get(name) ?? 0)]));
    if ([...had].some(([name, amount]) => (has.get(name) ?? 0) < amount)) yield 'a restore lowered something';
    if ([...gains].some(([name, gain]) => gain > (lost.get(name) ?? 0))) yield 'a restore made something';
    if ([...lost].some(([name, amount]) => inBackup.has(name) && (gains.get(name) ?? 0) < amount))
      yield 'a restore left out something that was lost';

    const earned = new Set(prizesIn(after, id));
    if (prizesIn(before, id).some((prize) => !earned.has(prize))) yield 'a restore reopened a prize';
    if (id !== restored) continue;
    count('restoredCoins', gains.get('coins') ?? 0);
    history.noteRestore(
      id,
      [...gains].filter(([, gain]) => gain > 0),
      now,
    );
  }
}
