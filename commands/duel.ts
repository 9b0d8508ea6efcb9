import type { Command } from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { duelControls } from '../src/modes/duel/controls.ts';

export const duelCommand: Command = {
  definition: playerCommand('duel', 'duel.command')
    .addUserOption((option) => described(option, 'trainer', 'duel.option.trainer').setRequired(true))
    .addBooleanOption((option) => described(option, 'level', 'duel.option.level')),
  ...duelControls,
};
