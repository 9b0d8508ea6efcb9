import type { Command } from '../src/discord/command.ts';
import { described, playerCommand } from '../src/discord/definition.ts';
import { marketControls } from '../src/modes/market/controls.ts';
import { HIGHEST_PRICE, LOWEST_PRICE } from '../src/modes/market/rules/stall.ts';

export const marketCommand: Command = {
  definition: playerCommand('market', 'market.command')
    .addStringOption((option) => described(option, 'species', 'market.option.species').setAutocomplete(true))
    .addStringOption((option) => described(option, 'type', 'market.option.type').setAutocomplete(true))
    .addBooleanOption((option) => described(option, 'shiny', 'market.option.shiny'))
    .addBooleanOption((option) => described(option, 'missing', 'market.option.missing'))
    .addIntegerOption((option) =>
      described(option, 'max-price', 'market.option.maxPrice').setMinValue(LOWEST_PRICE).setMaxValue(HIGHEST_PRICE),
    )
    .addStringOption((option) => described(option, 'sell', 'market.option.sell').setAutocomplete(true)),
  ...marketControls,
};
