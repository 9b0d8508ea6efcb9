import { POKEMON_KEPT, TRANSFERS_KEPT, UNDO_HOURS } from '../../engine/transfer/log.ts';
import type { TransferRefusal } from '../../engine/transfer/refusals.ts';
import type { Explanations } from '../explanation.ts';
import { bold, lines } from '../text.ts';
import { recentButton } from './parts.ts';

const SHORTAGES_LISTED = 5;

export const transferRefusals: Explanations<TransferRefusal> = {
  'nothing-to-send': (_, { t }) => ({ words: t('transfer.refused.nothingToSend'), next: 'caught' }),

  'no-such-cp'({ species, cp, nearest }, { t, allOf, figure, speciesName }) {
    const values = { cp, nearest: allOf(nearest.map((one) => figure(one))) };
    const words = species
      ? t('transfer.refused.noSuchCpOfSpecies', { ...values, species: bold(speciesName(species)) })
      : t('transfer.refused.noSuchCp', values);
    return { words, next: 'transfer' };
  },

  'undo-lapsed'(_, reader) {
    const limits = { hours: UNDO_HOURS, transfers: TRANSFERS_KEPT, pokemon: POKEMON_KEPT };
    return { words: reader.t('transfer.refused.lapsed', limits), buttons: [recentButton(reader)] };
  },

  'already-undone': (_, { t }) => ({ words: t('transfer.refused.alreadyUndone'), next: 'caught' }),

  'undo-needs-room': ({ excess }, { t }) => ({ words: t('transfer.refused.needsRoom', { excess }), next: 'caught' }),

  'undo-needs-candy'({ shortages }, { t, speciesName }) {
    const listed = shortages.slice(0, SHORTAGES_LISTED);
    const others = shortages.length - listed.length;
    const words = lines(
      t('transfer.refused.candySpent'),
      ...listed.map(({ species, needed, held }) =>
        t('transfer.refused.candyShortage', { species: bold(speciesName(species)), needed, held }),
      ),
      others > 0 && t('transfer.moreSpecies', { count: others }),
    );
    return { words, next: 'search' };
  },
};
