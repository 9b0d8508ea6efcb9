// The auditor's part for the host's gifts: each arrives and leaves exactly as recorded, with its line in the log.
import { between, chance, pick } from '../../src/engine/dice.ts';
import { hostOf } from '../support/host.ts';
import { button } from '../support/player.ts';

export const GIFT_EVENTS = ['gave pokemon', 'gave coins', 'gave item', 'took pokemon', 'took coins', 'took item'];

const sizeOf = ({ prize }) => prize.count ?? 1;
const total = (moves) => moves.reduce((sum, { count }) => sum + count, 0);

export const giftBooksOf = (byOwner) => ({ gifts: byOwner('gifts'), hostLog: byOwner('actions').get('host') ?? [] });

/** What a commit gave, with a positive `count`, and took back, with a negative one. */
export function giftMoves(before, after) {
  return [...(after.gifts ?? [])].flatMap(([owner, gifts]) =>
    gifts.flatMap((gift) => {
      const old = before.gifts.get(owner)?.find(({ id }) => id === gift.id);
      const count = old ? old.takenBack - gift.takenBack : sizeOf(gift);
      return count === 0 ? [] : [{ ...gift, owner, count }];
    }),
  );
}

export function itemsGiven(before, after, id, item) {
  return total(giftMoves(before, after).filter(({ owner, prize }) => owner === id && prize.item === item));
}

export function movedAsGift(before, after, pokemonId) {
  return giftMoves(before, after).some((move) => move.pokemonId === pokemonId);
}

function* auditMove({ owner, prize, pokemonId, count }, before, after) {
  const [was, is] = [before, after].map(({ pokemon }) => pokemon.find(({ id }) => id === pokemonId));
  if (prize.kind === 'pokemon' && count > 0) {
    const isAsGiven = is?.owner === owner && is.number === prize.number && is.origin.how === 'gift';
    if (was || !isAsGiven) yield 'a gift went nowhere';
  }
  if (prize.kind === 'pokemon' && count < 0 && (is || was?.owner !== owner)) yield 'a gift was taken from nowhere';
  if (prize.kind !== 'coins') return;
  const [old, now] = [before, after].map(({ wallets }) => wallets.get(owner)?.coins ?? 0);
  if (now - old !== count) yield "a gift's coins do not add up";
}

export function* auditGifts(before, after, tally) {
  const moves = giftMoves(before, after);
  const gifts = [...after.gifts.values()].flat();
  if (new Set(gifts.map(({ id }) => id)).size !== gifts.length) yield 'a gift was given twice';
  if (gifts.some((gift) => gift.takenBack > sizeOf(gift))) yield 'more was taken back than was given';
  if ([...after.gifts.keys()].some((id) => !after.trainers.has(id))) yield 'a gift has no owner';
  if (after.hostLog.length - before.hostLog.length !== moves.length) yield "the host's log is miscounted";
  for (const move of moves) {
    yield* auditMove(move, before, after);
    const event = `${move.count > 0 ? 'gave' : 'took'} ${move.prize.kind}`;
    tally[event] = (tally[event] ?? 0) + 1;
  }
}

/** Gives a function by which the host gives something, and perhaps takes an earlier gift back with two taps. */
export function createGiver(dice, table, players) {
  const host = hostOf(table);
  const receipts = [];
  let given = 0;
  return async () => {
    const trainer = pick(dice, players);
    const gifts = [
      ['give', { species: String(pick(dice, table.game.catalog.all).number) }],
      ['coins', { amount: between(dice, 1, 200) }],
      ['item', { item: pick(dice, ['lure', 'charm', 'incense']), amount: between(dice, 1, 2) }],
    ];
    const [name, options] = gifts[given++ % gifts.length];
    if (chance(dice, 0.3)) table.discord.repeatNextInteraction();
    const { message } = await host.command(`host ${name}`, { trainer, ...options });
    if (message && button(message, 'Take back')) receipts.push(message);
    if (receipts.length === 0 || chance(dice, 0.3)) return;
    const [receipt] = receipts.splice(between(dice, 0, receipts.length - 1), 1);
    await Promise.all([1, 2].map(() => host.press(receipt, 'Take back')));
  };
}
