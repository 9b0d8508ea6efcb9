import type { CatchingRefusal } from '../../engine/catching/refusals.ts';
import type { Explanations } from '../explanation.ts';
import { bold, fromNow } from '../text.ts';

export const catchingRefusals: Explanations<CatchingRefusal> = {
  'unknown-region'({ typed, suggestions }, { t, oneOf, regionName }) {
    const regions = oneOf(suggestions.map((region) => bold(regionName(region))));
    return t('search.refused.unknownRegion', { typed: bold(typed.trim() || '…'), regions });
  },
  'region-locked': ({ region, needed, caught }, { t, regionName }) => ({
    words: t('search.regionLocked', { region: bold(regionName(region)), needed, caught }),
    next: 'search',
  }),
  'search-cap': ({ most, until }, { t }) => ({
    words: t('search.refused.cap', { most, when: fromNow(until) }),
    next: 'profile',
  }),
  'quarry-waiting': (_, { t }) => ({ words: t('track.refused.quarryWaiting'), next: 'search' }),
  'species-retired': (_, { t }) => ({ words: t('pokedex.entry.retired'), next: 'track' }),
  'out-of-season': (_, { t }) => ({ words: t('pokedex.entry.outOfSeason'), next: 'track' }),
  'answer-first': (_, { t }) => ({ words: t('pokedex.refused.answerFirst'), next: 'search' }),
};
