import { type Command, show } from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { askAboutDeletion, deleteAccount, exportAccount, keepAccount } from '../src/game/profile/account.ts';
import { deletionScreen, exportScreen } from '../src/screens/profile/account.ts';
import { unpackDeletionQuestion } from '../src/screens/profile/deletion-question.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

export const accountCommand: Command<VerbOf<'account'>> = {
  definition: playerCommand('account', 'account.command')
    .addSubcommand((command) => described(command, 'export', 'account.command.export'))
    .addSubcommand((command) => described(command, 'delete', 'account.command.delete')),
  audience: 'private',
  anywhere: true,
  notPlay: true,
  run(visit, options) {
    if (options.getSubcommand() === 'export') return show(visit, exportAccount(visit), exportScreen);
    return show(visit, askAboutDeletion(visit), deletionScreen);
  },
  presses: {
    delete: (visit, { argument }) =>
      show(visit, deleteAccount(visit, unpackDeletionQuestion(argument)), deletionScreen),
    keep: (visit, { argument }) => show(visit, keepAccount(visit, unpackDeletionQuestion(argument)), deletionScreen),
  },
};
