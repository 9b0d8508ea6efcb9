export type TransferRefusal =
  { refused: 'nothing-to-send' } | { refused: 'no-such-cp'; name: string | null; cp: number; held: number[] };
