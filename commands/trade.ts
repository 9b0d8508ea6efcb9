import type { Command } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { tradeControls } from '../src/modes/trade/controls.ts';
import { somebody } from './options.ts';

export const tradeCommand: Command = {
  definition: playerCommand('trade', 'trade.command').addUserOption(somebody('trainer', 'trade.option.trainer')),
  ...tradeControls,
};
