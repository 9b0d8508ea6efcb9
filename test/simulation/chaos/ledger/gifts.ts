// What the host gives and takes back is just what the trainer's list of gifts says, and has its line in the log.
import { kept } from '../../../../src/engine/groups.ts';
import { byId, sum } from './books.ts';

export const isBan = ({ kind }) => kind === 'banned' || kind === 'unbanned';

const sizeOf = ({ kind, count }) => (kind === 'pokemon' ? 1 : count);

/** Each gift that the commit touched, with how much of it was `given` and how much `taken`. */
function touchedGifts({ before, after }) {
  const earlier = byId(before.gifts);
  const gifts = after.gifts.map((gift) => ({
    ...gift,
    given: earlier.has(gift.id) ? 0 : sizeOf(gift.prize),
    taken: gift.takenBack - (earlier.get(gift.id)?.takenBack ?? 0),
  }));
  return gifts.filter(({ given, taken }) => given !== 0 || taken !== 0);
}

/** Every auditor asks, for every trainer and item, so each change's are worked out once. */
const touched = new WeakMap();

const giftsIn = (change) => kept(touched, change, () => touchedGifts(change));

/** `what` is `coins` or an item. */
function giftsOf(change, id, what) {
  return giftsIn(change).filter(({ owner, prize }) => owner === id && (prize.item ?? prize.kind) === what);
}

export const netGiftOf = (change, id, item) => sum(giftsOf(change, id, item), ({ given, taken }) => given - taken);

/** The ids of the Pokémon that were given, and of those that were taken back. */
export function giftedPokemon(change) {
  const gifts = giftsIn(change).filter(({ pokemonId }) => pokemonId);
  const idsWhere = (part) => gifts.filter((gift) => gift[part] > 0).map(({ pokemonId }) => pokemonId);
  return { given: idsWhere('given'), takenBack: idsWhere('taken') };
}

function* auditGift({ before, after, count }, { owner, prize, pokemonId, given, taken, takenBack }) {
  if (taken < 0 || takenBack > sizeOf(prize)) yield 'a gift is miscounted';
  count(`${prize.kind}Given`, given > 0);
  count(`${prize.kind}Reclaimed`, taken > 0);
  if (!pokemonId) return;
  const [was, is] = [before, after].map(({ pokemon }) => pokemon.find(({ id }) => id === pokemonId));
  const isAsGiven = is?.owner === owner && is.number === prize.number && is.origin?.how === 'gift';
  if (given > 0 && !isAsGiven) yield 'a gift went nowhere';
  if (taken > 0 && (was?.owner !== owner || is)) yield 'a gift was not taken from its trainer';
}

export function* auditGifts(change) {
  const { before, after } = change;
  if (byId(after.gifts).size !== after.gifts.length) yield 'a gift was given twice';
  const [oldLog, log] = [before, after].map(({ actionLogs }) => byId(actionLogs.get('host') ?? []));
  const logged = [...log.values()].filter(({ id, deed }) => !oldLog.has(id) && !isBan(deed));
  if (logged.length !== giftsIn(change).length) yield "the host's log is miscounted";
  for (const gift of giftsIn(change)) yield* auditGift(change, gift);
  for (const id of change.ids) {
    const gifts = giftsOf(change, id, 'coins');
    if (change.earned(id, 'gift') !== sum(gifts, ({ given }) => given)) yield 'given coins do not add up';
    if (change.spent(id, 'gift-taken-back') !== sum(gifts, ({ taken }) => taken))
      yield 'coins taken back do not add up';
  }
}
