import { type Answer, type Command, readerFor, refuse, show } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { wholeNumberIn } from '../src/engine/player-text.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { browseDex, DEX_ORDERS, type DexQuery } from '../src/game/catching/pokedex.ts';
import { suggestRegions } from '../src/game/catching/regions.ts';
import { openSpeciesEntry, suggestSpeciesEntries } from '../src/game/catching/species-entry.ts';
import type { Visit } from '../src/game/game.ts';
import { findRegion } from '../src/game/open-species.ts';
import { dexOrderOf, unpackDexQuery } from '../src/screens/catching/dex-query.ts';
import { ALL_REGIONS, dexPageForm, pokedexScreen } from '../src/screens/catching/pokedex.ts';
import { speciesEntryScreen } from '../src/screens/catching/species-entry.ts';
import { regionChoice, speciesEntryChoice } from '../src/screens/catching/suggestions.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { oneOf, suggested } from './options.ts';

function showList(visit: Visit, query: DexQuery): Promise<Answer> {
  return show(visit, browseDex(visit, query), pokedexScreen);
}

function showEntry(visit: Visit, species: string, list: DexQuery, content?: string): Promise<Answer> {
  return show(visit, openSpeciesEntry(visit, species), (view, reader) => ({
    ...speciesEntryScreen(view, reader, list),
    content,
  }));
}

export const pokedexCommand: Command<VerbOf<'pokedex'>> = {
  definition: playerCommand('pokedex', 'pokedex.command')
    .addStringOption(suggested('region', 'pokedex.option.region'))
    .addStringOption(oneOf('order', 'pokedex.option.order', DEX_ORDERS, (order) => `pokedex.order.${order}`))
    .addStringOption(suggested('species', 'pokedex.option.species')),
  audience: 'look-up',
  async run(visit, options) {
    const typedRegion = options.getString('region');
    const region = typedRegion === null ? null : findRegion(visit.game.content, typedRegion);
    if (isRefused(region)) return refuse(visit, region);
    const order = options.getString('order');
    const list = { order: dexOrderOf(order), region: region?.name ?? null, page: 0 };
    const species = options.getString('species');
    if (species === null) return showList(visit, list);
    if (region === null && order === null) return showEntry(visit, species, list);
    return showEntry(visit, species, list, readerFor(visit).t('pokedex.entry.listOptions'));
  },
  async suggest(visit, options) {
    const reader = readerFor(visit);
    const { name, value } = options.getFocused(true);
    if (name === 'region') return (await suggestRegions(visit, value)).map((gate) => regionChoice(reader, gate));
    return (await suggestSpeciesEntries(visit, value)).map((slot) => speciesEntryChoice(reader, slot));
  },
  presses: {
    open: (visit, { argument }) => showList(visit, unpackDexQuery(argument)),
    page: (visit, { argument }) => showList(visit, unpackDexQuery(argument)),
    region: (visit, { argument, values: [region = ALL_REGIONS] }) =>
      showList(visit, { ...unpackDexQuery(argument), page: 0, region: region === ALL_REGIONS ? null : region }),
    'ask-page': async (visit, { argument }) => ({ modal: dexPageForm(readerFor(visit), unpackDexQuery(argument)) }),
    async jump(visit, { argument, fields: { page: typed = '' } }) {
      const page = wholeNumberIn(typed);
      if (page === undefined) return refuse(visit, { refused: 'bad-page', typed });
      return showList(visit, { ...unpackDexQuery(argument), page: page - 1 });
    },
    entry: (visit, { argument, values: [number = ''] }) => showEntry(visit, number, unpackDexQuery(argument)),
  },
};
