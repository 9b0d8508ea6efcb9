// The ledger's audit of spawns, incense and the weekly boards, and the moves that lead a run to them.
export const SERVER_EVENTS = ['incenseLit', 'incenseSpawns', 'spawnsWon', 'posted', 'hid'];

/** The rules, written out again rather than imported from the code under test. */
const SPAWNS_PER_INCENSE = 10;

const sum = (items, amount) => [...items].reduce((total, item) => total + amount(item), 0);

export function serverBooksOf(ofKind, byOwner) {
  return {
    spawns: byOwner('spawn'),
    incenses: byOwner('incense'),
    tallies: byOwner('tally'),
    showcases: byOwner('showcase'),
    lines: ofKind('standings').flatMap(([, page]) => page),
  };
}

/** How much a weekly score rose. A new week starts from nothing. */
function weeklyRise(before, after, id, deed) {
  const [old, now] = [before, after].map(({ server }) => server.tallies.get(id)?.week);
  return (now?.[deed] ?? 0) - (old?.number === now?.number ? (old?.[deed] ?? 0) : 0);
}

export function* auditServer(before, after, tally) {
  const [was, is] = [before.server, after.server];
  const ids = [...after.trainers.keys()];
  const litBy = ({ bags }, id) => bags.get(id)?.used.incense ?? 0;
  const incenseLit = sum(ids, (id) => litBy(after, id) - litBy(before, id));
  const cameOut = [...is.spawns].filter(([channel, { id }]) => was.spawns.get(channel)?.id !== id);
  const incenseSpawns = cameOut.filter(([channel]) => was.incenses.has(channel)).length;
  const left = ({ incenses }) => sum(incenses.values(), (incense) => incense.left);
  if (left(is) - left(was) !== incenseLit * SPAWNS_PER_INCENSE - incenseSpawns) yield 'incense does not add up';

  const spawnsWon = [...is.spawns].filter(([channel, { taken }]) => taken && !was.spawns.get(channel)?.taken).length;
  if (sum(ids, (id) => weeklyRise(before, after, id, 'spawns')) !== spawnsWon) yield "a week's spawns do not add up";
  for (const [id, { speciesCaught }] of after.trainers) {
    const newSpecies = speciesCaught - (before.trainers.get(id)?.speciesCaught ?? 0);
    if (weeklyRise(before, after, id, 'species') !== newSpecies) yield "a week's species do not add up";
  }
  const owners = [...is.tallies.keys(), ...is.showcases.keys(), ...is.lines.map(({ id }) => id)];
  if (owners.some((id) => !after.trainers.has(id))) yield 'a score or a choice has no owner';
  if (is.lines.some(({ id, week }) => JSON.stringify(week) !== JSON.stringify(is.tallies.get(id)?.week)))
    yield "a board's line is miscounted";

  const posted = sum(is.showcases, ([id, { postedAt }]) => Number(postedAt > (was.showcases.get(id)?.postedAt ?? 0)));
  const hid = sum(is.showcases, ([id, { hidden }]) => Number(hidden && !was.showcases.get(id)?.hidden));
  for (const [event, count] of Object.entries({ incenseLit, incenseSpawns, spawnsWon, posted, hid }))
    tally[event] = (tally[event] ?? 0) + count;
}

/** Random presses would seldom buy incense while spawns are on, or find a shiny to post. Gives the first spawn. */
export async function lightIncenseAndPost(player, shinyNickname) {
  const { message: card } = await player.command('pokemon', { pokemon: shinyNickname });
  await player.press(card, 'Show off');
  const { message: shop } = await player.command('shop');
  const { message: offer } = await player.press(shop, 'Incense');
  const { message: lit } = await player.press(offer, /^Buy/);
  const { message: spawn } = await player.press(lit, /^Next/);
  return spawn;
}
