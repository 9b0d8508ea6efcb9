import type { Command } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { suggestRegions } from '../src/game/catching/regions.ts';
import { guess, search } from '../src/game/catching/search.ts';
import { encounterScreen } from '../src/screens/catching/encounter.ts';
import { regionChoice } from '../src/screens/catching/suggestions.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

export const searchCommand: Command<VerbOf<'search'>> = {
  definition: legacyCommand('search', 'Look for a wild Pokémon').addStringOption((option) =>
    option.setName('region').setDescription('Search one region only').setAutocomplete(true),
  ),
  run: (visit, options) => legacyShow(visit, search(visit, options.getString('region')), encounterScreen),
  suggest: async (visit, options) => (await suggestRegions(visit, options.getFocused())).map(regionChoice),
  presses: {
    open(visit, { argument }) {
      // The button may be older than the owner's species file, and name a region that is gone.
      const region = visit.game.catalog.regions.find(({ name }) => name === argument)?.name ?? null;
      return legacyShow(visit, search(visit, region), encounterScreen);
    },
    guess: (visit, { activity, argument }) =>
      legacyShow(visit, guess(visit, activity, Number(argument)), encounterScreen),
  },
};
