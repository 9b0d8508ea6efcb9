import type { CollectionRefusal } from '../../engine/collection/refusals.ts';
import { BOX_LIMIT, NICKNAME_LENGTH, TEAM_SIZE } from '../../engine/pokemon.ts';
import type { Explanations } from '../explanation.ts';
import { bold, plain } from '../text.ts';
import { retypeNicknameButton } from './forms.ts';

export const collectionRefusals: Explanations<CollectionRefusal> = {
  'box-full': (_, { t }) => ({ words: t('collection.refused.boxFull', { most: BOX_LIMIT }), next: 'caught' }),
  gone: (_, { t }) => ({ words: t('collection.refused.gone'), next: 'caught' }),
  'no-pokemon': (_, { t }) => ({ words: t('collection.refused.noPokemon'), next: 'search' }),
  'cannot-evolve': (_, { t }) => t('collection.refused.cannotEvolve'),
  'no-new-evolutions': (_, { t }) => ({ words: t('collection.refused.noNewEvolutions'), next: 'caught' }),
  'not-listed': (_, { t }) => t('pokemon.notListed'),
  'fully-powered': (_, { t }) => t('collection.refused.fullyPowered'),
  'team-full': (_, { t }) => ({ words: t('collection.refused.teamFull', { most: TEAM_SIZE }), next: 'team' }),
  'unknown-type'({ typed, suggestions }, { t, oneOf, typeName }) {
    if (suggestions.length === 0) return t('collection.refused.noTypes');
    const types = oneOf(suggestions.map((type) => bold(typeName(type))));
    return t('collection.refused.unknownType', { typed: bold(typed), types });
  },
  'never-seen': ({ species }, { t, speciesName }) => ({
    words: t('collection.refused.neverSeen', { species: bold(speciesName(species)) }),
    next: 'search',
  }),
  'none-held': ({ species }, { t, speciesName }) => ({
    words: t('collection.refused.noneHeld', { species: bold(speciesName(species)) }),
    next: 'caught',
  }),
  'too-few-candies': ({ species, needed, held }, { t, speciesName }) => ({
    words: t('collection.refused.tooFewCandies', { species: plain(speciesName(species)), needed, held }),
    next: 'search',
  }),
  'nickname-too-long': ({ pokemonId, typed }, reader) => ({
    words: reader.t('collection.refused.nicknameTooLong', { typed: bold(typed), most: NICKNAME_LENGTH }),
    buttons: [retypeNicknameButton(reader, pokemonId, typed)],
  }),
};
