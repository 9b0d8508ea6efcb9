import { wholeNumberIn } from '../../engine/player-text.ts';

const PREFIX = /^(#|no\.?)\s*/i;
/** A spreadsheet's `25.0` or `25,00`. Exactly three zeros are thousands, as in `2.000`. */
const EMPTY_DECIMALS = /[.,](0{0,2}|0{4,})$/;

/** Reads `25`, `#025`, `No. 25`, `25.0` and `1,025`. */
export function numberIn(cell = ''): number | undefined {
  return wholeNumberIn(cell.normalize('NFKC').replace(PREFIX, '').replace(EMPTY_DECIMALS, ''));
}

export function isNumber(cell = ''): boolean {
  return numberIn(cell) !== undefined;
}
