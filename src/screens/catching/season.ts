import type { Season } from '../../engine/catching/seasons.ts';
import type { Reader } from '../reader.ts';
import { fromNow, plain } from '../text.ts';

export function seasonLine({ t, typeName, speciesName, typeEmoji }: Reader, { theme, endsAt }: Season): string {
  const when = fromNow(endsAt);
  if (theme.kind === 'type')
    return `${typeEmoji(theme.type)} ${t('search.season.type', { type: plain(typeName(theme.type)), when })}`;
  const { namesake } = theme;
  return `${typeEmoji(namesake.types[0])} ${t('search.season.family', { species: plain(speciesName(namesake)), when })}`;
}
