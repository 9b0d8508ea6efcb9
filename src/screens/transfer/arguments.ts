// What /transfer's controls carry. Posted controls hold these texts, so their formats must not change.
import type { TransferRequest } from '../../game/transfer/transfer.ts';

export function packTransferRequest({ page, species, cp }: TransferRequest): string {
  return [page, species ?? '', cp ?? ''].join('.');
}

export function unpackTransferRequest(argument: string): TransferRequest {
  const [page, species, cp] = argument.split('.');
  return { page: Number(page), species: species || null, cp: Number(cp) || null };
}

/** An option in the menu of Pokémon to send. */
export interface PokemonChoice {
  id: string;
  fingerprint: string;
}

export function packPokemonChoice({ id, fingerprint }: PokemonChoice): string {
  return `${id}:${fingerprint}`;
}

export function unpackPokemonChoice(value: string): PokemonChoice {
  const [id = '', fingerprint = ''] = value.split(':');
  return { id, fingerprint };
}
