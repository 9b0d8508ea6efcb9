// Notes what must outlast an account, just before it is erased.

import { asPaid, type OneTimePrize } from '../../engine/limits/prizes.ts';
import { searchLogs } from '../../store/records/catching.ts';
import { wallets } from '../../store/records/coins.ts';
import { type Holdings, paidPrizes } from '../../store/records/limits.ts';
import { bags } from '../../store/records/shop.ts';
import { readBox } from '../collection/box.ts';
import { readDex } from '../collection/dex.ts';
import { pokemonInEscrow } from '../escrow.ts';
import { readDeletedAccount, saveDeletedAccount } from '../limits/deleted-accounts.ts';
import { personalDataIn } from '../personal-data.ts';
import type { Turn } from '../turn.ts';
import { amountsIn, fingerprintOf, plus, unlessEmpty } from './holdings.ts';

declare module '../personal-data.ts' {
  interface PersonalData {
    /** The one-time prizes that its records show as paid. An older save has no other note of them. */
    prizesEarned?(turn: Turn): Promise<OneTimePrize[]>;
  }
}

async function holdingsOf(turn: Turn): Promise<Holdings> {
  const { tx, trainer } = turn;
  const pokemon = [...(await readBox(turn)), ...(await pokemonInEscrow(turn))];
  const amounts = amountsIn({
    wallet: await tx.get(wallets, trainer.id),
    bag: await tx.get(bags, trainer.id),
    searchLog: await tx.get(searchLogs, trainer.id),
    dex: await readDex(turn),
  });
  return { pokemon: pokemon.map(fingerprintOf), amounts };
}

/** Adds to what is kept of the same person's earlier accounts. An account that had nothing adds nothing, not even time. */
export async function rememberAccount(turn: Turn): Promise<void> {
  const earned: OneTimePrize[] = [];
  for (const area of personalDataIn(turn.game)) earned.push(...((await area.prizesEarned?.(turn)) ?? []));
  const prizes = { ...asPaid(earned), ...(await turn.tx.get(paidPrizes, turn.trainer.id)) };
  const held = await holdingsOf(turn);
  if (Object.keys(prizes).length === 0 && !unlessEmpty(held)) return;

  const earlier = await readDeletedAccount(turn);
  saveDeletedAccount(turn, {
    deletedAt: turn.now,
    prizes: { ...earlier?.prizes, ...prizes },
    holdings: unlessEmpty({
      pokemon: held.pokemon.concat(earlier?.holdings?.pokemon ?? []),
      amounts: plus(held.amounts, earlier?.holdings?.amounts ?? {}),
    }),
  });
}
