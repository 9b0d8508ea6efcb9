import type { Command } from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { marketControls } from '../src/modes/market/controls.ts';
import { HIGHEST_PRICE, LOWEST_PRICE } from '../src/modes/market/rules/stall.ts';
import { suggested, wholeNumber } from './options.ts';

export const marketCommand: Command = {
  definition: playerCommand('market', 'market.command')
    .addStringOption(suggested('species', 'market.option.species'))
    .addStringOption(suggested('type', 'market.option.type'))
    .addBooleanOption((option) => described(option, 'shiny', 'market.option.shiny'))
    .addBooleanOption((option) => described(option, 'missing', 'market.option.missing'))
    .addIntegerOption(wholeNumber('max-price', 'market.option.maxPrice', LOWEST_PRICE, HIGHEST_PRICE))
    .addStringOption(suggested('sell', 'market.option.sell')),
  ...marketControls,
};
