import { nameKey } from '../src/content/names.ts';
import { type Command, type Handler, privately, refuse } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { MARKS, SORTS } from '../src/engine/collection/filter.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { browseBox, findType } from '../src/game/collection/browse-box.ts';
import { suggestHeldSpecies } from '../src/game/collection/suggestions.ts';
import { boxScreen, pageModal } from '../src/screens/collection/box.ts';
import { filterFromMenu, unpackBoxQuery } from '../src/screens/collection/box-query.ts';
import { holdingChoice } from '../src/screens/collection/suggestions.ts';
import { badPage } from '../src/screens/legacy.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

const open: Handler = (visit, { argument }) => legacyShow(visit, browseBox(visit, unpackBoxQuery(argument)), boxScreen);

export const caughtCommand: Command<VerbOf<'caught'>> = {
  definition: legacyCommand('caught', 'The Pokémon you hold')
    .addStringOption((option) => option.setName('species').setDescription('Only this species').setAutocomplete(true))
    .addStringOption((option) => option.setName('type').setDescription('Only this type').setAutocomplete(true))
    .addStringOption((option) =>
      option
        .setName('sort')
        .setDescription('What comes first')
        .addChoices(
          { name: 'Newest', value: 'newest' },
          { name: 'CP', value: 'cp' },
          { name: 'Number', value: 'number' },
        ),
    )
    .addBooleanOption((option) => option.setName('shiny').setDescription('Only shinies'))
    .addBooleanOption((option) => option.setName('favourite').setDescription('Only favourites'))
    .addBooleanOption((option) => option.setName('duplicates').setDescription('All but the best of each species'))
    .addBooleanOption((option) =>
      option.setName('can-evolve').setDescription('Only those you have the candy to evolve'),
    )
    .addIntegerOption((option) => option.setName('page').setDescription('The page to start at').setMinValue(1)),
  async run(visit, options) {
    const typed = options.getString('type');
    const type = typed === null ? null : findType(visit.game.catalog, typed);
    if (isRefused(type)) return refuse(visit, type);
    const query = {
      species: null,
      type,
      marks: MARKS.filter((mark) => options.getBoolean(mark)),
      sort: SORTS.find((sort) => sort === options.getString('sort')) ?? 'newest',
      page: (options.getInteger('page') ?? 1) - 1,
    };
    return legacyShow(visit, browseBox(visit, query, options.getString('species')), boxScreen);
  },
  async suggest(visit, options) {
    const { name, value } = options.getFocused(true);
    if (name === 'species') return (await suggestHeldSpecies(visit, value)).map(holdingChoice);
    return visit.game.catalog.types
      .filter((type) => nameKey(type).includes(nameKey(value)))
      .map((type) => ({ name: type, value: type }));
  },
  presses: {
    open,
    page: open,
    filter(visit, { argument, values }) {
      const query = unpackBoxQuery(argument);
      return legacyShow(visit, browseBox(visit, { ...query, ...filterFromMenu(query, values), page: 0 }), boxScreen);
    },
    'ask-page': async (_visit, { owner, argument }) => ({ modal: pageModal(owner, argument) }),
    async jump(visit, { argument, fields: { page = '' } }) {
      if (!/^\d+$/.test(page.trim())) return privately(badPage);
      return legacyShow(visit, browseBox(visit, { ...unpackBoxQuery(argument), page: Number(page) - 1 }), boxScreen);
    },
  },
};
