import type { Language } from '../../words/language.ts';

interface Marks {
  shiny?: boolean;
  favourite?: boolean;
  onTeam?: boolean;
}

/** A Pokémon's marks with their words, for screens on which it changes hands. Each comes with a dot before it. */
export function marksInWords({ t }: Language, { shiny, favourite, onTeam }: Marks): string {
  return [
    shiny && ` · ✨\u00a0${t('caught.mark.shiny')}`,
    favourite && ` · ⭐\u00a0${t('caught.mark.favourite')}`,
    onTeam && ` · 👥\u00a0${t('collection.onTeam')}`,
  ]
    .filter(Boolean)
    .join('');
}
