// The lines and buttons that several of the market's screens share.
import type { SpeciesRef } from '../../../engine/species.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { type Button, button } from '../../../screens/controls.ts';
import type { Reader } from '../../../screens/reader.ts';
import { bold, lines } from '../../../screens/text.ts';
import type { StallNews } from '../moves/stall.ts';

const MOST_NAMED = 2;

function namesOf({ t, allOf, speciesName }: Reader, pokemon: readonly SpeciesRef[]): string {
  const distinct = new Set(pokemon.map((one) => bold(speciesName(one))));
  const names = [...distinct].slice(0, MOST_NAMED);
  if (pokemon.length > names.length) names.push(t('market.news.more', { count: pokemon.length - names.length }));
  return allOf(names);
}

/** Undefined when nothing has happened. */
export function newsLines(reader: Reader, { sold, returned, waiting }: StallNews): string | undefined {
  const { t } = reader;
  const coins = sold.reduce((total, { price, fee }) => total + price - fee, 0);
  const news = lines(
    sold.length > 0 && t('market.news.sold', { names: namesOf(reader, sold), coins }),
    returned.length > 0 && t('market.news.returned', { names: namesOf(reader, returned) }),
    waiting > 0 && t('market.news.waiting', { count: waiting }),
  );
  return news === '' ? undefined : news;
}

export function recentPricesLine({ t, figure }: Reader, prices: readonly number[], shiny = false): string {
  if (prices.length === 0) return t('market.noRecentPrices', { shiny: String(shiny) });
  return t('market.recentPrices', { prices: prices.map(figure).join(' · '), shiny: String(shiny) });
}

export function stallButton({ id, t }: Reader): Button {
  return button(controlsOf('market', id)('stall'), t('market.myStall'), { emoji: '🧺' });
}

/** Opens the box, to choose a Pokémon to sell. */
export function pickerButton({ id, t }: Reader): Button {
  return button(controlsOf('market', id)('box', 0), t('market.sell'), { emoji: '🏷️' });
}
