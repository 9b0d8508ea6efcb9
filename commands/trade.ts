import type { Command } from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { tradeControls } from '../src/modes/trade/controls.ts';

export const tradeCommand: Command = {
  definition: playerCommand('trade', 'trade.command').addUserOption((option) =>
    described(option, 'trainer', 'trade.option.trainer').setRequired(true),
  ),
  ...tradeControls,
};
