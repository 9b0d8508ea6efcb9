import { type Answer, type Command, readerFor, refuse, show } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { parseId } from '../src/engine/species.ts';
import type { LabelsOf } from '../src/game/collection/find-pokemon.ts';
import { suggestPokemon } from '../src/game/collection/suggestions.ts';
import type { Visit } from '../src/game/game.ts';
import { type CardAction, findCard, findCardToGrow, useCard } from '../src/game/growth/card.ts';
import { pokemonChoices } from '../src/screens/collection/choices.ts';
import { nicknameForm } from '../src/screens/collection/forms.ts';
import { branchScreen, cardScreen, unpackEvolve } from '../src/screens/growth/card.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { suggested } from './options.ts';

function card(visit: Visit, id: string, boxQuery: string, action?: CardAction): Promise<Answer> {
  return show(visit, useCard(visit, id, action), (view, reader) => cardScreen(view, reader, boxQuery));
}

export const pokemonCommand: Command<VerbOf<'pokemon'>> = {
  definition: playerCommand('pokemon', 'pokemon.command').addStringOption(suggested('pokemon', 'pokemon.option')),

  audience: 'look-up',
  run(visit, options) {
    const labelsOf: LabelsOf = (pokemon) => pokemonChoices(readerFor(visit), pokemon).map(({ name }) => name);
    const typed = options.getString(visit.game.content.words.commandName('pokemon'));
    return show(visit, findCard(visit, typed, labelsOf), cardScreen);
  },

  suggest: async (visit, options) =>
    pokemonChoices(readerFor(visit), await suggestPokemon(visit, options.getFocused())),

  presses: {
    open: (visit, { activity, argument }) => card(visit, activity, argument),
    pick: (visit, { values: [id = ''], argument }) => card(visit, id, argument),
    grow: (visit, { argument }) =>
      show(visit, findCardToGrow(visit, argument === 'evolve' ? 'evolve' : 'power-up'), cardScreen),
    branch(visit, { activity, step, argument }) {
      const result = useCard(visit, activity, { kind: 'choose-branch', growth: step });
      return show(visit, result, (view, reader) => branchScreen(view, reader, argument));
    },
    evolve(visit, { activity, step, argument, values: [branch] }) {
      const { into, boxQuery } = unpackEvolve(argument);
      return card(visit, activity, boxQuery, { kind: 'evolve', growth: step, into: branch ? parseId(branch) : into });
    },
    power: (visit, { activity, step, argument }) => card(visit, activity, argument, { kind: 'power-up', growth: step }),
    star: (visit, { activity, argument }) => card(visit, activity, argument, { kind: 'favourite', favourite: true }),
    unstar: (visit, { activity, argument }) => card(visit, activity, argument, { kind: 'favourite', favourite: false }),
    async rename(visit, { activity, argument }) {
      const view = await useCard(visit, activity);
      if (isRefused(view)) return refuse(visit, view);
      return { modal: nicknameForm(readerFor(visit), activity, argument, view.pokemon.nickname ?? '') };
    },
    retype: async (visit, { activity, argument }) => ({
      modal: nicknameForm(readerFor(visit), activity, '', argument),
    }),
    name: (visit, { activity, argument, fields }) =>
      card(visit, activity, argument, { kind: 'nickname', typed: fields.nickname ?? '' }),
  },
};
