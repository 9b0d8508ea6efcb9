import { MOVES, type Move } from '../rules/raid.ts';

/** A move's button says which round it was drawn in, so that the move meets what the boss showed then. */
export interface MoveChoice {
  move: Move;
  round: number;
}

export function packMoveChoice({ move, round }: MoveChoice): string {
  return `${move}:${round}`;
}

export function unpackMoveChoice(argument: string): MoveChoice | undefined {
  const [name, round = ''] = argument.split(':');
  const move = MOVES.find((one) => one === name);
  if (!move || !/^\d{1,6}$/.test(round)) return undefined;
  return { move, round: Number(round) };
}
