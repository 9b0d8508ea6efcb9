import { InteractionContextType, PermissionFlagsBits, type SlashCommandSubcommandBuilder } from 'discord.js';
import { described, playerCommand } from '../src/discord/definition.ts';
import { MOST_COINS_GIVEN, MOST_ITEMS_GIVEN } from '../src/engine/host/gifts.ts';
import { ITEM_IDS } from '../src/engine/items.ts';
import { MAX_CP } from '../src/engine/pokemon.ts';
import { LONGEST_BAN_DAYS, REASON_LENGTH } from '../src/engine/policy/bans.ts';
import { HIGHEST_COIN_FACTOR, HIGHEST_SHINY_FACTOR, LONGEST_EVENT_HOURS } from '../src/engine/policy/event.ts';
import type { PlainKey } from '../src/words/keys.ts';
import { oneOf, somebody, suggested, wholeNumber } from './options.ts';

type Subcommand = SlashCommandSubcommandBuilder;

function aboutTrainer(command: Subcommand, name: string, description: PlainKey): Subcommand {
  return described(command, name, description).addUserOption(somebody('trainer', 'host.option.trainer'));
}

/** Discord cannot show a command by who runs the bot. A host who is no administrator finds this one in the bot's DM. */
export const hostDefinition = playerCommand('host', 'host.command')
  .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM)
  .setDefaultMemberPermissions(PermissionFlagsBits.Administrator)
  .addSubcommand((command) =>
    aboutTrainer(command, 'give', 'host.command.give')
      .addStringOption(suggested('species', 'host.option.species').setRequired(true))
      .addBooleanOption((option) => described(option, 'shiny', 'host.option.shiny'))
      .addIntegerOption(wholeNumber('cp', 'host.option.cp', 1, MAX_CP)),
  )
  .addSubcommand((command) =>
    aboutTrainer(command, 'coins', 'host.command.coins').addIntegerOption(
      wholeNumber('amount', 'host.option.amount', 1, MOST_COINS_GIVEN).setRequired(true),
    ),
  )
  .addSubcommand((command) =>
    aboutTrainer(command, 'item', 'host.command.item')
      .addStringOption(oneOf('item', 'host.option.item', ITEM_IDS, (id) => `shop.item.${id}.name`).setRequired(true))
      .addIntegerOption(wholeNumber('amount', 'host.option.amount', 1, MOST_ITEMS_GIVEN)),
  )
  .addSubcommand((command) => aboutTrainer(command, 'gifts', 'host.command.gifts'))
  .addSubcommand((command) => aboutTrainer(command, 'inspect', 'host.command.inspect'))
  .addSubcommand((command) => described(command, 'suspects', 'host.command.suspects'))
  .addSubcommand((command) =>
    aboutTrainer(command, 'ban', 'host.command.ban')
      .addStringOption((option) =>
        described(option, 'reason', 'host.option.banReason').setRequired(true).setMaxLength(REASON_LENGTH),
      )
      .addIntegerOption(wholeNumber('days', 'host.option.days', 1, LONGEST_BAN_DAYS)),
  )
  .addSubcommand((command) =>
    aboutTrainer(command, 'unban', 'host.command.unban').addStringOption((option) =>
      described(option, 'reason', 'host.option.unbanReason').setMaxLength(REASON_LENGTH),
    ),
  )
  .addSubcommand((command) =>
    described(command, 'event', 'host.command.event')
      .addStringOption(suggested('featured', 'host.option.featured'))
      .addIntegerOption(wholeNumber('shiny', 'host.option.shinyFactor', 2, HIGHEST_SHINY_FACTOR))
      .addIntegerOption(wholeNumber('coins', 'host.option.coinFactor', 2, HIGHEST_COIN_FACTOR))
      .addIntegerOption(wholeNumber('hours', 'host.option.hours', 1, LONGEST_EVENT_HOURS)),
  )
  .addSubcommand((command) => described(command, 'usage', 'host.command.usage'))
  .addSubcommand((command) => described(command, 'log', 'host.command.log'));
