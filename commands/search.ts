import { type Command, readerFor, show } from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { guess, takeClue } from '../src/game/catching/answer.ts';
import { suggestRegions } from '../src/game/catching/regions.ts';
import { search } from '../src/game/catching/search.ts';
import { searchScreen } from '../src/screens/catching/encounter.ts';
import { regionChoice } from '../src/screens/catching/suggestions.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

export const searchCommand: Command<VerbOf<'search'>> = {
  definition: playerCommand('search', 'search.command').addStringOption((option) =>
    described(option, 'region', 'search.option.region').setAutocomplete(true),
  ),
  audience: 'play',
  run: (visit, options) => show(visit, search(visit, options.getString('region')), searchScreen),
  async suggest(visit, options) {
    const gates = await suggestRegions(visit, options.getFocused());
    return gates.map((gate) => regionChoice(readerFor(visit), gate));
  },
  presses: {
    open(visit, { activity, argument }) {
      // The button may be older than the owner's species file, and name a region that is gone.
      const isListed = visit.game.catalog.regions.some(({ name }) => name === argument);
      return show(visit, search(visit, isListed ? argument : null, activity), searchScreen);
    },
    guess: (visit, { activity, argument }) => show(visit, guess(visit, activity, Number(argument)), searchScreen),
    clue: (visit, { activity }) => show(visit, takeClue(visit, activity), searchScreen),
  },
};
