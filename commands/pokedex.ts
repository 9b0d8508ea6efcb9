import type { Command, Handler } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { browseDex } from '../src/game/catching/pokedex.ts';
import { suggestRegions } from '../src/game/catching/regions.ts';
import { ALL_REGIONS, pokedexScreen, unpackDexQuery } from '../src/screens/catching/pokedex.ts';
import { regionChoice } from '../src/screens/catching/suggestions.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

const open: Handler = (visit, { argument }) =>
  legacyShow(visit, browseDex(visit, unpackDexQuery(argument)), pokedexScreen);

export const pokedexCommand: Command<VerbOf<'pokedex'>> = {
  definition: legacyCommand('pokedex', 'The species you have seen and caught, and your candy')
    .addStringOption((option) => option.setName('region').setDescription('Show one region only').setAutocomplete(true))
    .addStringOption((option) =>
      option
        .setName('order')
        .setDescription('How to list them')
        .addChoices({ name: 'By number', value: 'number' }, { name: 'By first seen', value: 'seen' }),
    ),
  run(visit, options) {
    const order = options.getString('order') === 'seen' ? 'seen' : 'number';
    return legacyShow(visit, browseDex(visit, { order, region: options.getString('region'), page: 0 }), pokedexScreen);
  },
  suggest: async (visit, options) => (await suggestRegions(visit, options.getFocused())).map(regionChoice),
  presses: {
    open,
    page: open,
    region(visit, { argument, values: [region = ALL_REGIONS] }) {
      const query = { ...unpackDexQuery(argument), page: 0, region: region === ALL_REGIONS ? null : region };
      return legacyShow(visit, browseDex(visit, query), pokedexScreen);
    },
  },
};
