// Spawns, incense and the weekly boards.
import { isDeepStrictEqual } from 'node:util';
import { byId, sum } from './books.ts';
import { itemsUsedBy } from './shop.ts';

const SPAWNS_PER_INCENSE = 10;
const CARDS_PER_DAY = 5;

/** How much a weekly score rose. A new week starts from nothing. */
function weeklyRise({ before, after }, id, deed) {
  const [old, now] = [before, after].map(({ tallies }) => tallies.get(id)?.week);
  return (now?.[deed] ?? 0) - (old?.number === now?.number ? (old?.[deed] ?? 0) : 0);
}

function* auditIncense(change) {
  const { before, after, ids, count } = change;
  const lit = sum(ids, (id) => itemsUsedBy(change, id, 'incense'));
  const cameOut = [...after.spawns].filter(([channel, { id }]) => before.spawns.get(channel)?.id !== id);
  const brought = cameOut.filter(([channel]) => before.incenses.has(channel)).length;
  const [had, has] = [before, after].map(({ incenses }) => sum(incenses.values(), ({ left }) => left));
  if (has - had !== lit * SPAWNS_PER_INCENSE - brought) yield 'incense does not add up';
  count('incenseLit', lit);
  count('incenseSpawns', brought);
}

function* auditBoards(change) {
  const { before, after, ids, rise, count } = change;
  const spawnsWon = [...after.spawns].filter(([channel, { taken }]) => taken && !before.spawns.get(channel)?.taken);
  if (sum(ids, (id) => weeklyRise(change, id, 'spawns')) !== spawnsWon.length) yield "a week's spawns do not add up";
  for (const id of ids) {
    const newSpecies = rise('trainers', id, ({ speciesCaught }) => speciesCaught);
    if (weeklyRise(change, id, 'species') !== newSpecies) yield "a week's species do not add up";
  }
  // A shared standing overrules its trainer's lines.
  const shared = byId(after.sharedLines);
  const shown = after.lines.map((line) => shared.get(line.id) ?? line);
  if (shown.some(({ id, week }) => !isDeepStrictEqual(week, after.tallies.get(id)?.week)))
    yield "a board's line is miscounted";
  count('spawnsWon', spawnsWon.length);
}

/** A server lists just those who asked for pings there. */
function* auditPings({ before, after, count }) {
  const askedIn = ({ pingServers }) =>
    [...pingServers].flatMap(([id, servers]) => servers.map((one) => `${one}:${id}`));
  const listed = [...after.pingLists].flatMap(([server, list]) => Object.keys(list).map((id) => `${server}:${id}`));
  const [had, has] = [askedIn(before), askedIn(after)];
  if (!isDeepStrictEqual(has.sort(), listed.sort())) yield "a server's list of pings is not who asked";
  count('pingsAskedFor', has.length > had.length);
  count('pingsEnded', has.length < had.length);
}

export function* auditServer(change) {
  const { ids, rise, count } = change;
  yield* auditIncense(change);
  yield* auditBoards(change);
  yield* auditPings(change);
  for (const id of ids) {
    count('posted', rise('showcases', id, ({ postedAt }) => postedAt) > 0);
    count('cardsPosted', rise('allowances', id, ({ used }) => used.cards) > 0);
    if (change.after.allowances.get(id)?.used.cards > CARDS_PER_DAY) yield 'too many cards were posted';
    count('hid', rise('showcases', id, ({ hidden }) => Number(hidden)) > 0);
  }
}
