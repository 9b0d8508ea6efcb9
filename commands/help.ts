import { type Command, here } from '../src/discord/command.ts';
import { legacyCommand } from '../src/discord/legacy.ts';
import { helpScreen } from '../src/screens/profile/help.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

export const helpCommand: Command<VerbOf<'help'>> = {
  definition: legacyCommand('help', 'How to play'),
  audience: 'private',
  anywhere: true,
  run: async () => here(helpScreen),
  presses: {},
};
