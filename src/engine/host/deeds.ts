import type { ItemId } from '../shop/items.ts';
import type { SpeciesRef } from '../species.ts';

/** Something that a host can give. */
export type Prize =
  | ({ kind: 'pokemon'; cp: number; shiny: boolean } & SpeciesRef)
  | { kind: 'coins'; count: number }
  | { kind: 'item'; item: ItemId; count: number };

export type HostDeed =
  | { kind: 'gave' | 'took-back'; prize: Prize }
  | { kind: 'banned'; until: number | null }
  | { kind: 'started-event'; until: number }
  | { kind: 'unbanned' | 'ended-event' };
