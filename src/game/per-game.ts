import { kept } from '../engine/groups.ts';
import type { Game, Setup } from './game.ts';

/** Gives each game its own piece of memory, such as a cache, made when it is first asked for. */
export function perGame<T extends object, Of extends Setup = Game>(create: (game: Of) => T): (game: Of) => T {
  const made = new WeakMap<Of, T>();
  return (game) => kept(made, game, () => create(game));
}
