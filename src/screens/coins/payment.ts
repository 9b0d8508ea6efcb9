import type { Payment } from '../../engine/coins/wallet.ts';
import type { Language } from '../../words/language.ts';

/** One line for a result: the coins that it paid, and why they were fewer than usual, if they were. */
export function paymentLine({ t }: Language, { paid, full }: Payment): string {
  if (paid === full) return t('coins.paid', { paid });
  if (paid === 0) return t('coins.noneLeftToday');
  return t('coins.tapered', { paid, full });
}
