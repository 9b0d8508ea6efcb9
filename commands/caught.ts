import {
  type Command,
  type Handler,
  type Options,
  privately,
  readerFor,
  refuse,
  show,
} from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { MARK_PAIRS, type Mark, SORTS } from '../src/engine/collection/filter.ts';
import { wholeNumberIn } from '../src/engine/player-text.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { browseBox, findType } from '../src/game/collection/browse-box.ts';
import { suggestHeldSpecies } from '../src/game/collection/suggestions.ts';
import { evolveAll, previewEvolutions } from '../src/game/growth/evolutions.ts';
import { boxScreen } from '../src/screens/collection/box.ts';
import { unpackBoxQuery } from '../src/screens/collection/box-query.ts';
import { heldSpeciesChoice } from '../src/screens/collection/choices.ts';
import { filterFromMenu } from '../src/screens/collection/filter-menu.ts';
import { boxPageForm, retypePageButton } from '../src/screens/collection/forms.ts';
import { typeChoices, typesFromMenu } from '../src/screens/collection/type-filter.ts';
import { row } from '../src/screens/controls.ts';
import { evolutionsScreen } from '../src/screens/growth/evolutions.ts';
import { refusalScreen } from '../src/screens/refusals.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { oneOf, suggested } from './options.ts';

/** Each yes-or-no option is named after the mark that True asks for. */
function marksIn(options: Options): Mark[] {
  return MARK_PAIRS.flatMap(({ yes, no }) => {
    const wanted = options.getBoolean(yes);
    if (wanted === null) return [];
    return wanted ? yes : no;
  });
}

const open: Handler = (visit, { argument }) => show(visit, browseBox(visit, unpackBoxQuery(argument)), boxScreen);

export const caughtCommand: Command<VerbOf<'caught'>> = {
  definition: playerCommand('caught', 'caught.command')
    .addStringOption(suggested('species', 'caught.option.species'))
    .addStringOption(suggested('type', 'caught.option.type'))
    .addStringOption(oneOf('sort', 'caught.option.sort', SORTS, (sort) => `caught.choice.${sort}`))
    .addBooleanOption((option) => described(option, 'shiny', 'caught.option.shiny'))
    .addBooleanOption((option) => described(option, 'favourite', 'caught.option.favourite'))
    .addBooleanOption((option) => described(option, 'duplicates', 'caught.option.duplicates'))
    .addBooleanOption((option) => described(option, 'can-evolve', 'caught.option.canEvolve'))
    .addIntegerOption((option) => described(option, 'page', 'caught.option.page').setMinValue(1)),

  audience: 'look-up',
  async run(visit, options) {
    const typed = options.getString('type');
    const type = typed === null ? null : findType(visit.game.content, typed);
    if (isRefused(type)) return refuse(visit, type);
    const query = {
      species: null,
      type,
      marks: marksIn(options),
      sort: SORTS.find((sort) => sort === options.getString('sort')) ?? 'newest',
      page: (options.getInteger('page') ?? 1) - 1,
    };
    return show(visit, browseBox(visit, query, options.getString('species')), boxScreen);
  },

  async suggest(visit, options) {
    const reader = readerFor(visit);
    const { name, value } = options.getFocused(true);
    if (name === 'species') {
      const holdings = await suggestHeldSpecies(visit, value);
      return holdings.map((holding) => heldSpeciesChoice(reader, holding));
    }
    return typeChoices(reader, visit.game.catalog.types, value);
  },

  presses: {
    open,
    page: open,
    filter(visit, { argument, values }) {
      const before = unpackBoxQuery(argument);
      const query = { ...before, ...filterFromMenu(before, values), page: 0 };
      const tickedSeveralTypes = typesFromMenu(values).length > 1;
      return show(visit, browseBox(visit, query), (view, reader) => boxScreen(view, reader, { tickedSeveralTypes }));
    },
    'ask-page': async (visit, { activity, argument }) => ({ modal: boxPageForm(readerFor(visit), argument, activity) }),
    async jump(visit, { argument, fields: { page: typed = '' } }) {
      const page = wholeNumberIn(typed);
      if (page === undefined) {
        const reader = readerFor(visit);
        const refusal = refusalScreen({ refused: 'bad-page', typed }, reader);
        return privately({ ...refusal, rows: [row(retypePageButton(reader, argument, typed))] });
      }
      return show(visit, browseBox(visit, { ...unpackBoxQuery(argument), page: page - 1 }), boxScreen);
    },
    evolutions: (visit, { argument }) => show(visit, previewEvolutions(visit, Number(argument)), evolutionsScreen),
    'evolve-all': (visit, { activity }) => show(visit, evolveAll(visit, activity), evolutionsScreen),
  },
};
