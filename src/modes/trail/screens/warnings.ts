// A choice's line has room on a phone only for marks. The legend below the choices gives their meaning, once.

import type { Reader } from '../../../screens/reader.ts';
import { DANGERS, type Danger, type Forecast } from '../rules/forecast.ts';
import { STARVATION } from '../rules/party.ts';
import { phrases } from './words.ts';

const MARKS: Record<Danger, string> = { hunger: '⚠️', death: '💀', winter: '❄️' };
const ONLY_POSSIBLE = '?';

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

export function withMarks(line: string, warnings: readonly Warning[]): string {
  const marks = warnings.map(({ danger, certain }) => MARKS[danger] + (certain ? '' : ONLY_POSSIBLE));
  return [line, ...marks].join('\u00a0');
}

export function legendOf({ t }: Reader, warnings: readonly Warning[]): string {
  const shown = DANGERS.filter((danger) => warnings.some((warning) => warning.danger === danger));
  const meanings: Record<Danger, string> = {
    hunger: t('trail.legend.hunger', { health: STARVATION }),
    death: t('trail.legend.death'),
    winter: t('trail.legend.winter'),
  };
  return phrases(
    ...shown.map((danger) => `${MARKS[danger]}\u00a0${meanings[danger]}`),
    warnings.some(({ certain }) => !certain) && `**${ONLY_POSSIBLE}**\u00a0${t('trail.legend.possible')}`,
  );
}
