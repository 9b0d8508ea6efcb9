import { type Command, type Handler, privately, readerFor, show } from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { suggestCps, suggestHeldSpecies } from '../src/game/collection/suggestions.ts';
import { bulkTransfer } from '../src/game/transfer/bulk-transfer.ts';
import { transfer, transferById } from '../src/game/transfer/transfer.ts';
import { cancelTransfer, recentTransfers, undoTransfer } from '../src/game/transfer/undo.ts';
import { unpackBoxQuery } from '../src/screens/collection/box-query.ts';
import { heldCpChoice, heldSpeciesChoice } from '../src/screens/collection/choices.ts';
import { unpackPokemonChoice, unpackTransferRequest } from '../src/screens/transfer/arguments.ts';
import { bulkScreen } from '../src/screens/transfer/bulk-transfer.ts';
import { transferScreen } from '../src/screens/transfer/transfer.ts';
import { cancelledScreen, recentScreen, undoneScreen } from '../src/screens/transfer/undo.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { suggested } from './options.ts';

const open: Handler = (visit, { argument }) =>
  show(visit, transfer(visit, unpackTransferRequest(argument)), transferScreen);

export const transferCommand: Command<VerbOf<'transfer'>> = {
  definition: playerCommand('transfer', 'transfer.command')
    .addStringOption(suggested('species', 'transfer.option.species'))
    .addIntegerOption((option) => described(option, 'cp', 'transfer.option.cp').setAutocomplete(true)),
  audience: 'look-up',
  backsOut: ['cancel', 'undo', 'undo-chosen'],
  async run(visit, options) {
    const species = options.getString('species');
    const cp = options.getInteger('cp');
    const cancels = cp === 0 || species?.trim().toLowerCase() === 'cancel';
    if (cancels) return privately(cancelledScreen({ sent: 0, returned: 0 }, readerFor(visit)));
    return show(visit, transfer(visit, { species, cp, page: 0 }), transferScreen);
  },
  async suggest(visit, options) {
    const { name, value } = options.getFocused(true);
    const reader = readerFor(visit);
    if (name === 'species') {
      const holdings = await suggestHeldSpecies(visit, value);
      return holdings.map((holding) => heldSpeciesChoice(reader, holding));
    }
    const pokemon = await suggestCps(visit, options.getString('species'), String(value));
    return pokemon.map((one) => heldCpChoice(reader, one));
  },
  presses: {
    open,
    page: open,
    species: (visit, { values: [species = null] }) =>
      show(visit, transfer(visit, { species, cp: null, page: 0 }), transferScreen),
    pick(visit, { values: [value = ''] }) {
      const { id, fingerprint } = unpackPokemonChoice(value);
      return show(visit, transferById(visit, id, fingerprint), transferScreen);
    },
    send: (visit, { activity, argument }) => show(visit, transferById(visit, activity, argument), transferScreen),
    bulk: (visit, { argument }) => show(visit, bulkTransfer(visit, unpackBoxQuery(argument)), bulkScreen),
    all: (visit, { activity, argument }) =>
      show(visit, bulkTransfer(visit, unpackBoxQuery(argument), activity), bulkScreen),
    cancel: (visit, { argument }) => show(visit, cancelTransfer(visit, Number(argument)), cancelledScreen),
    recent: (visit) => show(visit, recentTransfers(visit), recentScreen),
    undo: (visit, { activity }) => show(visit, undoTransfer(visit, activity), undoneScreen),
    'undo-chosen': (visit, { values: [id = ''] }) => show(visit, undoTransfer(visit, id), undoneScreen),
  },
};
