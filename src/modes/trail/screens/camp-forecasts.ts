// The lines under the road that say what resting, hunting and healing would do.

import type { Reader } from '../../../screens/reader.ts';
import type { TrailView } from '../moves/view.ts';
import { expectedHunt } from '../rules/camp.ts';
import type { Forecast } from '../rules/forecast.ts';
import { roomFor } from '../rules/vehicle.ts';
import { themeText } from '../theme-words.ts';
import { forecastFor } from './parts.ts';
import { warningsOf, withWarnings } from './warnings.ts';
import { effectWords, nameOf, phrases, SHORT_NAME } from './words.ts';

function restOutcome(view: TrailView, reader: Reader, { best }: Forecast): string {
  const { t } = reader;
  return phrases(
    effectWords(view, reader, { ...best.effect, days: best.days }),
    best.cures && t('trail.forecast.cures'),
    best.news.some(({ kind }) => kind === 'revived') && t('trail.forecast.revives'),
    best.dangers.includes('hunger') && t('trail.forecast.healsNobody'),
  );
}

function huntOutcome({ sight }: TrailView, { t }: Reader, { best, worst }: Forecast): string {
  const least = worst.effect.food ?? 0;
  const most = best.effect.food ?? 0;
  const fills = best.food === roomFor(sight.vehicle, 'food');
  return phrases(
    t('trail.days', { days: best.days }),
    least === most ? t('trail.forecast.huntExact', { pounds: most }) : t('trail.forecast.huntRange', { least, most }),
    fills && t('trail.forecast.huntFills'),
    worst.food < 0 && t(best.food < 0 ? 'trail.forecast.huntLoses' : 'trail.forecast.huntMayLose'),
  );
}

function healOutcome(view: TrailView, reader: Reader, { best }: Forecast): string {
  const treated = best.news.find((item) => item.kind === 'treated');
  const patient = treated && view.sight.vehicle.party[treated.member];
  if (!patient) return '';
  const { health } = best.effect;
  if (!health) return reader.t('trail.forecast.curesMember', { name: nameOf(view, reader, patient, SHORT_NAME) });
  return phrases(effectWords(view, reader, { health }, patient), best.cures && reader.t('trail.forecast.cures'));
}

export function campLines(view: TrailView, reader: Reader): string[] {
  const { t } = reader;
  const huntLabel = themeText(view.theme, reader, 'hunt.label');
  const choices = [
    { kind: 'rest', choice: t('trail.road.rest'), describe: restOutcome },
    { kind: 'hunt', choice: huntLabel, describe: huntOutcome },
    { kind: 'treat', choice: t('trail.road.heal'), describe: healOutcome },
  ] as const;
  const shown = choices.flatMap(({ kind, choice, describe }) => {
    const forecast = forecastFor(view, { kind });
    if (!forecast) return [];
    const outcome = describe(view, reader, forecast);
    return withWarnings(reader, t('trail.forecast.line', { choice, outcome }), warningsOf(forecast));
  });
  if (expectedHunt(view.sight) > 0) return shown;
  return [...shown, t('trail.forecast.line', { choice: huntLabel, outcome: t('trail.forecast.noGame') })];
}
