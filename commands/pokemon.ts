import type { Answer, Command } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { type CardAction, findCard, useCard } from '../src/game/collection/card.ts';
import { suggestPokemon } from '../src/game/collection/suggestions.ts';
import type { Visit } from '../src/game/game.ts';
import { cardScreen, nicknameModal } from '../src/screens/collection/card.ts';
import { pokemonChoice } from '../src/screens/collection/suggestions.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

function card(visit: Visit, id: string, boxQuery: string, action?: CardAction): Promise<Answer> {
  return legacyShow(visit, useCard(visit, id, action), (view, owner) => cardScreen(view, owner, boxQuery));
}

export const pokemonCommand: Command<VerbOf<'pokemon'>> = {
  definition: legacyCommand('pokemon', 'One of your Pokémon: evolve it, power it up, name it').addStringOption(
    (option) =>
      option
        .setName('pokemon')
        .setDescription('Its species, number or nickname; your newest if left out')
        .setAutocomplete(true),
  ),
  run: (visit, options) => legacyShow(visit, findCard(visit, options.getString('pokemon')), cardScreen),
  suggest: async (visit, options) => (await suggestPokemon(visit, options.getFocused())).map(pokemonChoice),
  presses: {
    open: (visit, { activity, argument }) => card(visit, activity, argument),
    pick: (visit, { values: [id = ''], argument }) => card(visit, id, argument),
    branch: (visit, { activity, argument }) =>
      legacyShow(visit, useCard(visit, activity), (view, owner) => cardScreen(view, owner, argument, true)),
    evolve(visit, { activity, step, argument, values: [branch] }) {
      const [only, ...boxQuery] = argument.split('.');
      return card(visit, activity, boxQuery.join('.'), { kind: 'evolve', growth: step, into: Number(branch ?? only) });
    },
    power: (visit, { activity, step, argument }) => card(visit, activity, argument, { kind: 'power-up', growth: step }),
    star: (visit, { activity, argument }) => card(visit, activity, argument, { kind: 'favourite', favourite: true }),
    unstar: (visit, { activity, argument }) => card(visit, activity, argument, { kind: 'favourite', favourite: false }),
    rename: async (_visit, { owner, activity, argument }) => ({ modal: nicknameModal(owner, activity, argument) }),
    name: (visit, { activity, argument, fields }) =>
      card(visit, activity, argument, { kind: 'nickname', typed: fields.nickname ?? '' }),
  },
};
