import { type Command, playerCommand, show } from '../src/discord/command.ts';
import { deleteAccount, exportAccount, keepAccount } from '../src/game/profile/account.ts';
import { deletionScreen, exportScreen } from '../src/screens/profile/account.ts';

export const accountCommand: Command = {
  definition: playerCommand('account', 'Your stored data')
    .addSubcommand((command) => command.setName('export').setDescription('Download everything stored about you'))
    .addSubcommand((command) => command.setName('delete').setDescription('Erase everything stored about you')),
  audience: 'private',
  anywhere: true,
  run: (visit, options) =>
    options.getSubcommand() === 'export'
      ? show(visit, exportAccount(visit), exportScreen)
      : show(visit, deleteAccount(visit), deletionScreen),
  presses: {
    delete: (visit, { argument }) => show(visit, deleteAccount(visit, argument), deletionScreen),
    keep: (visit, { argument }) => show(visit, keepAccount(visit, argument), deletionScreen),
  },
};
