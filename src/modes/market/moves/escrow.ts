import type { Escrow } from '../../../game/escrow.ts';
import { stalls } from '../records.ts';
import { removeListing } from './stall.ts';

/** The Pokémon at a trainer's stall, on sale or waiting to come back. */
export const stallEscrow: Escrow = {
  async held({ tx, trainer }) {
    const stall = await tx.get(stalls, trainer.id);
    return stall?.listings.map(({ pokemon }) => pokemon) ?? [];
  },

  async remove(turn, pokemonId) {
    const stall = await turn.tx.get(stalls, turn.trainer.id);
    const listing = stall?.listings.find(({ pokemon }) => pokemon.id === pokemonId);
    if (listing) await removeListing(turn, listing);
  },

  async hasSold({ tx, trainer }, pokemonId) {
    const stall = await tx.get(stalls, trainer.id);
    return stall?.deals.find((deal) => deal.pokemonId === pokemonId)?.side === 'sold';
  },
};
