import { kept } from '../engine/groups.ts';
import type { Game } from './game.ts';

/** Gives each game its own piece of memory, such as a cache, made when it is first asked for. */
export function perGame<T extends object>(create: (game: Game) => T): (game: Game) => T {
  const made = new WeakMap<Game, T>();
  return (game) => kept(made, game, () => create(game));
}
