import type { ItemId } from '../items.ts';
import type { FormRef } from '../species.ts';

/** Something that a host can give. */
export type Prize =
  | ({ kind: 'pokemon'; cp: number; shiny: boolean } & FormRef)
  | { kind: 'coins'; count: number }
  | { kind: 'item'; item: ItemId; count: number };

export type HostDeed =
  | { kind: 'gave' | 'took-back'; prize: Prize }
  | { kind: 'banned'; until: number | null }
  /** An entry that 0.1.0 stored has no `event`. */
  | { kind: 'started-event'; until: number; event?: HostEvent; replaced?: HostEvent }
  | { kind: 'ended-event'; event?: HostEvent }
  | { kind: 'mended-bans' | 'unbanned' };

export interface HostEvent {
  id: string;
  startedAt: number;
  until: number;
  types: string[];
  species: FormRef[];
  shinyFactor: number;
  coinFactor: number;
}
