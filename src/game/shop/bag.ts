// Every item is given, taken back, bought or used up here.

import type { ItemId } from '../../engine/items.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { type ActiveItem, activeItems, type Bag, changeHeld, countHeld, newBag } from '../../engine/shop/bag.ts';
import { bags } from '../../store/records/shop.ts';
import { coinsOf, spendCoins } from '../coins/coins.ts';
import type { Turn } from '../turn.ts';

/** On what terms a trainer can use an item now. */
export interface Offer<Id extends ItemId = ItemId> {
  id: Id;
  /** It is paid only when they hold none. */
  price: number;
  held: number;
  coins: number;
  /** What {@link consumeItem} must be given. */
  step: number;
}

export async function readBag({ tx, trainer }: Turn): Promise<Bag> {
  return (await tx.get(bags, trainer.id)) ?? newBag();
}

/** The trainer's bag, to be changed in place. It is stored only once there is something in it. */
export function editBag({ tx, trainer }: Turn): Promise<Bag> {
  return tx.edit(bags, trainer.id, newBag);
}

export async function readActiveItems(turn: Turn): Promise<ActiveItem[]> {
  return activeItems(await readBag(turn));
}

/** Puts items in the bag, where they wait until the trainer uses them. */
export async function giveItem(turn: Turn, id: ItemId, count = 1): Promise<void> {
  if (count < 1) throw new RangeError('At least one item must be given');
  changeHeld(await editBag(turn), id, count);
}

/** Takes back up to `count` that are still unused, and returns how many that was. */
export async function takeBackItem(turn: Turn, id: ItemId, count = 1): Promise<number> {
  if (count < 1) throw new RangeError('At least one item must be taken back');
  const bag = await editBag(turn);
  const taken = Math.min(count, countHeld(bag, id));
  if (taken > 0) changeHeld(bag, id, -taken);
  return taken;
}

export async function offerOf<Id extends ItemId>(turn: Turn, id: Id): Promise<Offer<Id>> {
  const bag = await readBag(turn);
  const price = turn.game.content.rules.prices[id];
  return { id, price, held: countHeld(bag, id), coins: await coinsOf(turn), step: bag.step };
}

/**
 * Uses up one from the bag, buying it first if there is none, on the terms of the offer with this step. The caller
 * brings about the item's effect, or else returns the refusal.
 */
export async function consumeItem(turn: Turn, id: ItemId, step: number): Promise<Refusal | undefined> {
  const bag = await editBag(turn);
  if (step !== bag.step) return { refused: 'old-offer' };
  if (countHeld(bag, id) === 0) {
    const refusal = await spendCoins(turn, 'shop', turn.game.content.rules.prices[id]);
    if (refusal) return refusal;
    changeHeld(bag, id, 1);
  }
  changeHeld(bag, id, -1);
  bag.used[id] = (bag.used[id] ?? 0) + 1;
  return undefined;
}
