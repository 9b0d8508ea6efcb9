// A choice's line has room on a phone only for marks. The legend below the choices gives their meaning, once.

import type { Reader } from '../../../screens/reader.ts';
import type { Danger, Forecast } from '../rules/forecast.ts';
import { STARVATION } from '../rules/party.ts';
import { phrases } from './words.ts';

const MARKS: Record<Danger, string> = { hunger: '⚠️', death: '💀', winter: '❄️' };

export interface Warning {
  danger: Danger;
  certain: boolean;
}

export function warningsOf({ best, worst, possible }: Forecast): Warning[] {
  return possible.map((danger) => ({
    danger,
    certain: best.dangers.includes(danger) && worst.dangers.includes(danger),
  }));
}

export function withWarnings({ t }: Reader, line: string, warnings: readonly Warning[]): string {
  const words = warnings.map(
    ({ danger, certain }) => `${MARKS[danger]}\u00a0${t(certain ? `trail.danger.${danger}` : `trail.risk.${danger}`)}`,
  );
  return phrases(line, ...words);
}

/** What hunger costs, said once for all the choices that warn of it. */
export function hungerNote({ t }: Reader, warnings: readonly Warning[]): string | false {
  return warnings.some(({ danger }) => danger === 'hunger') && t('trail.forecast.hunger', { health: STARVATION });
}
