import type { FinishedRegion } from '../../engine/regions.ts';
import type { Region } from '../../engine/species.ts';
import { inGoldFrame } from '../../pictures/gold-frame.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { lineup } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';
import { packDexQuery } from './dex-query.ts';

const PICTURED = 5;

export function finishedLine(
  { t, allOf, regionName }: Reader,
  finished: readonly FinishedRegion[] = [],
): string | undefined {
  if (finished.length === 0) return undefined;
  const regions = allOf(finished.map(({ region }) => plain(regionName(region))));
  const coins = finished.reduce((total, one) => total + one.coins, 0);
  if (coins === 0) return t('pokedex.finishedAgain', { regions });
  return t('pokedex.finished', { regions, coins });
}

/** A finished region has nothing missing, so that view of it is its diploma. */
export function diplomaButton(reader: Reader, region: string | undefined): Button | undefined {
  if (region === undefined) return undefined;
  const id = controlsOf('pokedex', reader.id)('open', packDexQuery({ order: 'missing', page: 0, region }));
  return button(id, reader.t('pokedex.diploma.button'), { style: 'primary' });
}

/** The diploma without its controls. It pictures the region's strongest species. */
export function diploma(reader: Reader, region: Region, trainerName: string, isGilded: boolean): Screen {
  const { t } = reader;
  const name = plain(reader.regionName(region.name));
  const strongest = region.species.toSorted((a, b) => b.strength - a.strength).slice(0, PICTURED);
  const figures = strongest.map((species) => ({ ...species, name: reader.speciesName(species) }));
  const picture = lineup(reader, figures);
  return {
    embed: {
      title: t(isGilded ? 'expert.diploma.title' : 'pokedex.diploma.title', { region: name }),
      description: lines(
        t('pokedex.diploma.text', {
          trainer: plain(trainerName),
          count: region.species.length,
          region: name,
        }),
        isGilded && t('expert.diploma.text'),
      ),
      color: COLOURS.gold,
    },
    picture: isGilded && picture ? { ...picture, of: inGoldFrame(picture.of) } : picture,
  };
}
