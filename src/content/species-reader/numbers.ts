/** `25`, `#025`, `No. 25`, or a spreadsheet's `25.0`. */
const NUMBER = /^(?:#|no\.?)?\s*(\d+)(?:[.,]0*)?$/i;

export function numberIn(cell = ''): number | undefined {
  const digits = NUMBER.exec(cell.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function isNumber(cell = ''): boolean {
  return numberIn(cell) !== undefined;
}
