import { type Command, type Handler, playerCommand, show } from '../src/discord/command.ts';
import { browseDex } from '../src/game/catching/pokedex.ts';
import { suggestRegions } from '../src/game/collection/suggestions.ts';
import { ALL_REGIONS, pokedexScreen, unpackDexQuery } from '../src/screens/catching/pokedex.ts';
import { regionChoice } from '../src/screens/collection/suggestions.ts';

const open: Handler = (visit, { argument }) => show(visit, browseDex(visit, unpackDexQuery(argument)), pokedexScreen);

export const pokedexCommand: Command = {
  definition: playerCommand('pokedex', 'The species you have seen and caught, and your candy')
    .addStringOption((option) => option.setName('region').setDescription('Show one region only').setAutocomplete(true))
    .addStringOption((option) =>
      option
        .setName('order')
        .setDescription('How to list them')
        .addChoices({ name: 'By number', value: 'number' }, { name: 'By first seen', value: 'seen' }),
    ),
  run(visit, options) {
    const order = options.getString('order') === 'seen' ? 'seen' : 'number';
    return show(visit, browseDex(visit, { order, region: options.getString('region'), page: 0 }), pokedexScreen);
  },
  suggest: async (visit, options) => (await suggestRegions(visit, options.getFocused())).map(regionChoice),
  presses: {
    open,
    page: open,
    region(visit, { argument, values: [region = ALL_REGIONS] }) {
      const query = { ...unpackDexQuery(argument), page: 0, region: region === ALL_REGIONS ? null : region };
      return show(visit, browseDex(visit, query), pokedexScreen);
    },
  },
};
