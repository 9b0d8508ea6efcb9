// What a mode adds to the core's screens.
import type { APIEmbedField } from 'discord.js';
import type { Species } from '../engine/species.ts';
import type { Trainer } from '../engine/trainer.ts';
import type { Turn } from '../game/turn.ts';
import type { PlainKey } from '../words/keys.ts';
import type { Button } from './controls.ts';
import type { HasEntrance } from './navigation.ts';
import type { Reader } from './reader.ts';

/** A topic of /help, or the ways to get a species in its Pokédex entry. */
type LinesPlace = 'collect' | 'play' | 'together' | 'data' | 'waysToGet';

/** `id` is null for one that got away. */
export interface ShownPokemon {
  id: string | null;
  shiny?: boolean;
  species: Species;
}

export interface AddsToScreens extends HasEntrance {
  /** More… names its command as one to use with a friend. */
  isForTwo?: true;
  /** What Home says while the mode `isWaiting`: a line of news, or the next step, which also serves while it `isUnplayed`. */
  homeNews?: PlainKey;
  homeStep?(reader: Reader): { words: string; button: Button };
  lines?: Partial<Record<LinesPlace, readonly PlainKey[]>>;
  /** A line among a trainer's records, if they have set one. */
  recordLine?(trainer: Trainer, reader: Reader, day: number): string | false;
  /** A button under a catch, and on a Pokémon's card. They have room for one. */
  pokemonButton?(reader: Reader, pokemon: ShownPokemon): Button | undefined;
  /** What the trainer last passed to others through this mode, for the host. */
  dealings?(turn: Turn, reader: Reader): Promise<APIEmbedField>;
}

export function offersTo({ setup }: Reader): readonly AddsToScreens[] {
  return setup.areasOn;
}

export function offeredLines(reader: Reader, place: LinesPlace): string[] {
  return offersTo(reader).flatMap(({ lines }) => lines?.[place]?.map((key) => reader.t(key)) ?? []);
}

export function offeredButton(reader: Reader, pokemon: ShownPokemon): Button | undefined {
  return offersTo(reader)
    .map((area) => area.pokemonButton?.(reader, pokemon))
    .find(Boolean);
}
