import { type Command, here, readerFor } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { helpScreen } from '../src/screens/profile/help.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

export const helpCommand: Command<VerbOf<'help'>> = {
  definition: playerCommand('help', 'help.command'),
  audience: 'private',
  anywhere: true,
  run: async (visit) => here(helpScreen(readerFor(visit))),
  presses: {},
};
