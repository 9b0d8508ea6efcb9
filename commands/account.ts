import type { Command } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { deleteAccount, exportAccount, keepAccount } from '../src/game/profile/account.ts';
import { deletionScreen, exportScreen } from '../src/screens/profile/account.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

export const accountCommand: Command<VerbOf<'account'>> = {
  definition: legacyCommand('account', 'Your stored data')
    .addSubcommand((command) => command.setName('export').setDescription('Download everything stored about you'))
    .addSubcommand((command) => command.setName('delete').setDescription('Erase everything stored about you')),
  audience: 'private',
  anywhere: true,
  run: (visit, options) =>
    options.getSubcommand() === 'export'
      ? legacyShow(visit, exportAccount(visit), exportScreen)
      : legacyShow(visit, deleteAccount(visit), deletionScreen),
  presses: {
    delete: (visit, { argument }) => legacyShow(visit, deleteAccount(visit, argument), deletionScreen),
    keep: (visit, { argument }) => legacyShow(visit, keepAccount(visit, argument), deletionScreen),
  },
};
