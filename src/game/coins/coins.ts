// Every coin is made, spent or handed over here.

import { tapered } from '../../engine/coins/taper.ts';
import {
  type CoinSource,
  type CoinUse,
  coinFactorOf,
  isRepeatable,
  newWallet,
  type Payment,
  type Wallet,
} from '../../engine/coins/wallet.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { wallets } from '../../store/records/coins.ts';
import { trainers } from '../../store/records/trainer.ts';
import { useAllowance, usedToday } from '../limits/allowances.ts';
import { runningEvent } from '../policy/host-rules.ts';
import type { Turn } from '../turn.ts';
import { countCoins } from '../usage/usage.ts';

/** The one function that changes a balance. */
async function changeBalance({ tx, trainer }: Turn, change: number): Promise<Wallet> {
  // Coins may be a newcomer's first possession, and only a stored trainer's save can be restored from a backup.
  tx.set(trainers, trainer.id, trainer);
  const wallet = await tx.edit(wallets, trainer.id, newWallet);
  wallet.coins += change;
  return wallet;
}

export async function coinsOf({ tx, trainer }: Turn): Promise<number> {
  const wallet = await tx.get(wallets, trainer.id);
  return wallet?.coins ?? 0;
}

/** What the event that is running multiplies a source's coins by. */
export function eventFactor({ game }: Turn, source: CoinSource): number {
  return coinFactorOf(runningEvent(game), source);
}

/** What {@link earnCoins} would pay now. */
export async function forecastCoins(
  turn: Turn,
  source: CoinSource,
  usual: number,
  factor = eventFactor(turn, source),
): Promise<Payment> {
  const full = usual * factor;
  if (!isRepeatable(source)) return { paid: full, full };
  const incomeToday = await usedToday(turn, 'income');
  return { paid: tapered(incomeToday, full), full };
}

/**
 * Makes new coins for a trainer: more during an event, and less the day's taper if the source is repeatable.
 * A prize that is collected later than it was won gives the `factor` of that time.
 */
export async function earnCoins(turn: Turn, source: CoinSource, usual: number, factor?: number): Promise<Payment> {
  const payment = await forecastCoins(turn, source, usual, factor);
  if (isRepeatable(source) && payment.full > 0) await useAllowance(turn, 'income', payment.full);
  if (payment.paid === 0) return payment;
  const { earned } = await changeBalance(turn, payment.paid);
  earned[source] = (earned[source] ?? 0) + payment.paid;
  turn.onceSaved(({ game }) => countCoins(game, 'coinsMade', payment.paid));
  return payment;
}

async function cannotPay(turn: Turn, needed: number): Promise<Refusal | undefined> {
  if (needed < 0) throw new Error('A price cannot be negative');
  const held = await coinsOf(turn);
  return held < needed ? { refused: 'too-few-coins', needed, held } : undefined;
}

/** Takes coins out of the game. The caller must return the refusal, if there is one. */
export async function spendCoins(turn: Turn, use: CoinUse, amount: number): Promise<Refusal | undefined> {
  const refusal = await cannotPay(turn, amount);
  if (refusal || amount === 0) return refusal;
  const { spent } = await changeBalance(turn, -amount);
  spent[use] = (spent[use] ?? 0) + amount;
  turn.onceSaved(({ game }) => countCoins(game, 'coinsSpent', amount));
  return undefined;
}

/** Hands coins from one trainer to another. The caller must return the refusal, if there is one. */
export async function passCoins(from: Turn, to: Turn, amount: number): Promise<Refusal | undefined> {
  const refusal = await cannotPay(from, amount);
  if (refusal) return refusal;
  await changeBalance(from, -amount);
  await changeBalance(to, amount);
  return undefined;
}

/** Gives back coins that a deletion or damage took. They were earned before, so they are not counted again. */
export async function returnCoins(turn: Turn, amount: number): Promise<void> {
  await changeBalance(turn, amount);
}
