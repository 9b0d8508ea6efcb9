// Every coin is made, spent or handed over here.

import { tapered } from '../../engine/coins/taper.ts';
import {
  CORE_COIN_SOURCES,
  type CoinSource,
  type CoinTerms,
  newWallet,
  type Payment,
  type Wallet,
} from '../../engine/coins/wallet.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { wallets } from '../../store/records/coins.ts';
import { trainers } from '../../store/records/trainer.ts';
import type { Area } from '../game.ts';
import { useAllowance, usedToday } from '../limits/allowances.ts';
import { runningEvent } from '../policy/host-rules.ts';
import type { Turn } from '../turn.ts';
import { countCoins } from '../usage/usage.ts';

export interface PaysCoins extends Area {
  coinSources?: Record<CoinSource, CoinTerms>;
}

function termsOf({ game }: Turn, source: CoinSource): CoinTerms {
  const areas: readonly PaysCoins[] = game.areas;
  const terms = CORE_COIN_SOURCES[source] ?? areas.map(({ coinSources }) => coinSources?.[source]).find(Boolean);
  if (!terms) throw new Error(`No area declares the coin source ${source}`);
  return terms;
}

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
export function eventFactor(turn: Turn, source: CoinSource): number {
  return termsOf(turn, source).boosted ? (runningEvent(turn.game)?.coinFactor ?? 1) : 1;
}

/** What {@link earnCoins} would pay now. */
export async function forecastCoins(
  turn: Turn,
  source: CoinSource,
  usual: number,
  factor = eventFactor(turn, source),
): Promise<Payment> {
  const full = usual * factor;
  if (!termsOf(turn, source).tapers) return { paid: full, full };
  const incomeToday = await usedToday(turn, 'income');
  return { paid: tapered(turn.game.content.rules, incomeToday, full), full };
}

/**
 * Makes new coins for a trainer: more during an event, and less the day's taper if the source tapers.
 * A prize that is collected later than it was won gives the `factor` of that time.
 */
export async function earnCoins(turn: Turn, source: CoinSource, usual: number, factor?: number): Promise<Payment> {
  const payment = await forecastCoins(turn, source, usual, factor);
  if (termsOf(turn, source).tapers && payment.full > 0) await useAllowance(turn, 'income', payment.full);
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
export async function spendCoins(turn: Turn, use: string, amount: number): Promise<Refusal | undefined> {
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
