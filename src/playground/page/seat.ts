import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Translate } from '../../words/keys.ts';
import type { Action, ActResult, CommandView, World } from '../protocol.ts';

/** Who is playing, and where. */
export interface Seat {
  world: World;
  player: World['players'][number];
  /** Undefined in the DM. */
  channel: World['channels'][number] | undefined;
  /** The commands that this player is offered here. */
  commands: CommandView[];
  /** The language of this player's Discord, which the page's words and times follow. */
  locale: string;
  t: Translate;
  act(action: Action): Promise<ActResult>;
}

export const SeatContext = createContext<Seat | undefined>(undefined);

export function useSeat(): Seat {
  const seat = useContext(SeatContext);
  if (!seat) throw new Error('useSeat needs a SeatContext.');
  return seat;
}
