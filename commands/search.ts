import { type Command, playerCommand, show } from '../src/discord/command.ts';
import { guess, search } from '../src/game/catching/search.ts';
import { suggestRegions } from '../src/game/collection/suggestions.ts';
import { encounterScreen } from '../src/screens/catching/encounter.ts';
import { regionChoice } from '../src/screens/collection/suggestions.ts';

export const searchCommand: Command = {
  definition: playerCommand('search', 'Look for a wild Pokémon').addStringOption((option) =>
    option.setName('region').setDescription('Search one region only').setAutocomplete(true),
  ),
  run: (visit, options) => show(visit, search(visit, options.getString('region')), encounterScreen),
  suggest: async (visit, options) => (await suggestRegions(visit, options.getFocused())).map(regionChoice),
  presses: {
    open(visit, { argument }) {
      // The button may be older than the owner's species file, and name a region that is gone.
      const region = visit.game.catalog.regions.find(({ name }) => name === argument)?.name ?? null;
      return show(visit, search(visit, region), encounterScreen);
    },
    guess: (visit, { activity, argument }) => show(visit, guess(visit, activity, Number(argument)), encounterScreen),
  },
};
