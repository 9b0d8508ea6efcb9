import { type Command, type Handler, here, privately } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { suggestCps, suggestHeldSpecies } from '../src/game/collection/suggestions.ts';
import { bulkTransfer } from '../src/game/transfer/bulk-transfer.ts';
import { sentSince, transfer, transferById } from '../src/game/transfer/transfer.ts';
import { unpackBoxQuery } from '../src/screens/collection/box-query.ts';
import { cpChoice, holdingChoice } from '../src/screens/collection/suggestions.ts';
import { bulkScreen } from '../src/screens/transfer/bulk-transfer.ts';
import { cancelledScreen, transferScreen, unpackTransferRequest } from '../src/screens/transfer/transfer.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

const open: Handler = (visit, { argument }) =>
  legacyShow(visit, transfer(visit, unpackTransferRequest(argument)), transferScreen);

export const transferCommand: Command<VerbOf<'transfer'>> = {
  definition: legacyCommand('transfer', 'Send a Pokémon to the Professor for a candy')
    .addStringOption((option) => option.setName('species').setDescription('Its name or number').setAutocomplete(true))
    .addIntegerOption((option) => option.setName('cp').setDescription('Its combat power').setAutocomplete(true)),
  async run(visit, options) {
    const [species, cp] = [options.getString('species'), options.getInteger('cp')];
    if (cp === 0 || species?.trim().toLowerCase() === 'cancel') return privately(cancelledScreen(visit.user.id));
    return legacyShow(visit, transfer(visit, { species, cp, page: 0 }), transferScreen);
  },
  async suggest(visit, options) {
    const { name, value } = options.getFocused(true);
    if (name === 'species') return (await suggestHeldSpecies(visit, value)).map(holdingChoice);
    return (await suggestCps(visit, options.getString('species'), String(value))).map(cpChoice);
  },
  presses: {
    open,
    page: open,
    species: (visit, { values: [species = null] }) =>
      legacyShow(visit, transfer(visit, { species, cp: null, page: 0 }), transferScreen),
    pick(visit, { values: [value = ''] }) {
      const [id = '', seal = ''] = value.split(':');
      return legacyShow(visit, transferById(visit, id, seal), transferScreen);
    },
    send: (visit, { activity, argument }) => legacyShow(visit, transferById(visit, activity, argument), transferScreen),
    bulk: (visit, { argument }) => legacyShow(visit, bulkTransfer(visit, unpackBoxQuery(argument)), bulkScreen),
    all: (visit, { activity, argument }) =>
      legacyShow(visit, bulkTransfer(visit, unpackBoxQuery(argument), activity), bulkScreen),
    cancel: async (visit, { argument }) =>
      here(cancelledScreen(visit.user.id, await sentSince(visit, Number(argument)))),
  },
};
