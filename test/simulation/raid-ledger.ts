// The auditor's part for raids. The rules are written out again, not imported.
const TURNS_EACH = 5;
const COINS = { 1: 20, 2: 30, 3: 45 };

/** What a run must have seen, to have tested raids. */
export const RAID_EVENTS = ['raidTurns', 'raidsWon', 'raidRewards', 'raidGuesses'];

const NO_LOG = { won: 0, entries: [], prizes: [] };
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const damageTo = (raid) => (raid ? raid.boss.fullHealth - raid.boss.health : 0);

export const raidBooksOf = (byOwner) => ({
  raids: byOwner('raid'),
  victories: byOwner('victory'),
  raiders: byOwner('raider'),
});

function membersOf({ raiders }, raidId) {
  const entries = [...raiders.values()].flatMap((log) => log.entries);
  return entries.filter((entry) => entry.raidId === raidId && entry.member.seat !== null).map(({ member }) => member);
}

const turnsIn = (books, raidId) => total(membersOf(books, raidId).map(({ turnsTaken }) => turnsTaken));

function* auditFight(before, after, channelId, count) {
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
  count('raidsWon', Number(justWon));
}

function* auditRewards(before, after, id, count) {
  const [old, log] = [before, after].map(({ raiders }) => raiders.get(id) ?? NO_LOG);
  const kept = new Set(log.entries.map(({ raidId }) => raidId));
  const owed = old.entries.filter((one) => one.member.seat !== null && before.victories.has(one.raidId));
  const collected = owed.filter(({ raidId }) => !kept.has(raidId));
  const given = log.prizes.filter(({ raidId }) => !old.prizes.some((one) => one.raidId === raidId));
  const due = collected.map(({ raidId, stars }) => [raidId, COINS[stars]]);
  if (`${due}` !== `${given.map(({ raidId, payment }) => [raidId, payment.full])}`) yield 'a reward is miscounted';
  if (log.won - old.won !== collected.length) yield 'raids won are miscounted';
  const [had, has] = [before, after].map(({ wallets }) => wallets.get(id)?.earned.raid ?? 0);
  if (has - had !== total(given.map(({ payment }) => payment.paid))) yield "a raid's coins do not add up";

  const open = old.prizes.filter(({ outcome }) => !outcome);
  const now = open.map(({ raidId }) => log.prizes.find((one) => one.raidId === raidId));
  if (now.includes(undefined)) yield 'a guess at a boss went nowhere';
  count('raidRewards', collected.length);
  count('raidGuesses', now.filter((prize) => prize?.outcome).length);
}

/** Every turn is some member's, every hit is on the boss, and each member of a won raid is paid exactly once. */
export function* auditRaids(before, after, tally) {
  function count(event, amount) {
    tally[event] = (tally[event] ?? 0) + amount;
  }
  // A newcomer can raid with a borrowed Pokémon before they are stored as a trainer.
  const hasLeft = (id) => before.trainers.has(id) && !after.trainers.has(id);
  if ([...after.raiders.keys()].some(hasLeft)) yield 'a part in a raid has no owner';
  for (const channelId of after.raids.keys()) yield* auditFight(before, after, channelId, count);
  for (const id of after.trainers.keys()) yield* auditRewards(before, after, id, count);
  for (const [raidId, { uncollected }] of after.victories) {
    if (uncollected !== membersOf(after, raidId).length) yield 'a victory is miscounted';
  }
}
