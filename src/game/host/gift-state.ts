// What has become of a gift. The forecast and the taking back both go by this.

import { type Gift, notTakenBack } from '../../engine/host/gifts.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { countHeld } from '../../engine/shop/bag.ts';
import { coinsOf } from '../coins/coins.ts';
import { findInBox } from '../collection/box.ts';
import { escrowsIn, pokemonInEscrow } from '../escrow.ts';
import { readBag } from '../shop/bag.ts';
import { openLog, readSent } from '../transfer/log.ts';
import type { Turn } from '../turn.ts';

export type GiftState =
  | { is: 'in-box'; pokemon: Pokemon }
  | { is: 'listed'; pokemon: Pokemon }
  /** Of coins or items, the trainer holds `count` of the `owed` that have not been taken back. */
  | { is: 'held'; count: number; owed: number }
  /** `sent` is with the Professor, where Undo can reach it. `gone` was traded, or sent or sold too long ago to tell. */
  | { is: 'taken-back' | 'spent' | 'sent' | 'sold' | 'gone' };

async function isWithProfessor(turn: Turn, pokemonId: string): Promise<boolean> {
  for (const transfer of (await openLog(turn)).open) {
    const sent = await readSent(turn, transfer);
    if (sent.some(({ id }) => id === pokemonId)) return true;
  }
  return false;
}

async function stateOfPokemon(turn: Turn, pokemonId: string): Promise<GiftState> {
  const pokemon = await findInBox(turn, pokemonId);
  if (pokemon) return { is: 'in-box', pokemon };
  const listed = (await pokemonInEscrow(turn)).find(({ id }) => id === pokemonId);
  if (listed) return { is: 'listed', pokemon: listed };
  if (await isWithProfessor(turn, pokemonId)) return { is: 'sent' };
  for (const escrow of escrowsIn(turn.game)) {
    if (await escrow.hasSold(turn, pokemonId)) return { is: 'sold' };
  }
  return { is: 'gone' };
}

export async function stateOf(turn: Turn, gift: Gift): Promise<GiftState> {
  const { prize, pokemonId = '' } = gift;
  const owed = notTakenBack(gift);
  if (owed === 0) return { is: 'taken-back' };
  if (prize.kind === 'pokemon') return stateOfPokemon(turn, pokemonId);
  const held = prize.kind === 'coins' ? await coinsOf(turn) : countHeld(await readBag(turn), prize.item);
  return held === 0 ? { is: 'spent' } : { is: 'held', count: Math.min(held, owed), owed };
}
