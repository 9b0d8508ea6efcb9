import type { Command } from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { duelControls } from '../src/modes/duel/controls.ts';
import { somebody } from './options.ts';

export const duelCommand: Command = {
  definition: playerCommand('duel', 'duel.command')
    .addUserOption(somebody('trainer', 'duel.option.trainer'))
    .addBooleanOption((option) => described(option, 'level', 'duel.option.level')),
  ...duelControls,
};
