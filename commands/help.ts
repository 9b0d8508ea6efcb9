import { type Command, here, playerCommand } from '../src/discord/command.ts';
import { helpScreen } from '../src/screens/profile/help.ts';

export const helpCommand: Command = {
  definition: playerCommand('help', 'How to play'),
  audience: 'private',
  anywhere: true,
  run: async () => here(helpScreen),
  presses: {},
};
