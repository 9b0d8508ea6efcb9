// Every turn is some member's, every hit is on the boss, and each member of a won raid is paid exactly once.
import { sum } from './books.ts';

const TURNS_EACH = 5;
const COINS = { 1: 20, 2: 30, 3: 45 };
const NO_LOG = { won: 0, entries: [], prizes: [] };

const damageTo = (raid) => (raid ? raid.boss.fullHealth - raid.boss.health : 0);

function membersOf({ raiders }, raidId) {
  const entries = [...raiders.values()].flatMap((log) => log.entries);
  return entries.filter((entry) => entry.raidId === raidId && entry.member.seat !== null).map(({ member }) => member);
}

const turnsIn = (books, raidId) => sum(membersOf(books, raidId), ({ turnsTaken }) => turnsTaken);

function* auditFight({ before, after, count }, channelId) {
  const raid = after.raids.get(channelId);
  const old = before.raids.get(channelId)?.id === raid.id ? before.raids.get(channelId) : undefined;
  const turns = raid.step - (old?.step ?? 0);
  const spent = Math.max(0, turnsIn(after, raid.id) - turnsIn(before, raid.id));
  if (turns !== spent || raid.step > raid.members * TURNS_EACH) yield "a raid's turns are miscounted";
  const dealt = turns > 0 ? raid.deeds[0].damage : 0;
  if (damageTo(raid) !== Math.min(raid.boss.fullHealth, damageTo(old) + dealt)) yield "a boss's health is miscounted";
  const isNamedRightly = ({ trainer }) => after.raiders.get(trainer.id)?.entries.some((one) => one.raidId === raid.id);
  if (!raid.deeds.every(isNamedRightly)) yield 'a raid names a trainer who is nowhere in it';
  const justWon = turns > 0 && raid.boss.health === 0;
  if (justWon && !after.victories.has(raid.id)) yield 'a win is not saved';
  count('raidTurns', turns);
  count('raidsWon', justWon);
}

function* auditRewards({ before, after, earned, count }, id) {
  const [old, log] = [before, after].map(({ raiders }) => raiders.get(id) ?? NO_LOG);
  const kept = new Set(log.entries.map(({ raidId }) => raidId));
  const owed = old.entries.filter((one) => one.member.seat !== null && before.victories.has(one.raidId));
  const collected = owed.filter(({ raidId }) => !kept.has(raidId));
  const given = log.prizes.filter(({ raidId }) => !old.prizes.some((one) => one.raidId === raidId));
  const due = collected.map(({ raidId, stars }) => [raidId, COINS[stars]]);
  if (`${due}` !== `${given.map(({ raidId, payment }) => [raidId, payment.full])}`) yield 'a reward is miscounted';
  if (log.won - old.won !== collected.length) yield 'raids won are miscounted';
  if (earned(id, 'raid') !== sum(given, ({ payment }) => payment.paid)) yield "a raid's coins do not add up";

  const open = old.prizes.filter(({ outcome }) => !outcome);
  const now = open.map(({ raidId }) => log.prizes.find((one) => one.raidId === raidId));
  if (now.includes(undefined)) yield 'a guess at a boss went nowhere';
  count('raidRewards', collected.length);
  count('raidGuesses', now.filter((prize) => prize?.outcome).length);
}

export function* auditRaids(change) {
  const { after, ids } = change;
  for (const channelId of after.raids.keys()) yield* auditFight(change, channelId);
  // A newcomer can fight with a borrowed Pokémon before they are stored.
  for (const id of new Set([...ids, ...after.raiders.keys()])) yield* auditRewards(change, id);
  for (const [raidId, { uncollected }] of after.victories) {
    if (uncollected !== membersOf(after, raidId).length) yield 'a victory is miscounted';
  }
}
