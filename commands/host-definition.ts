import { InteractionContextType, PermissionFlagsBits, type SlashCommandSubcommandBuilder } from 'discord.js';
import { described, optionChoice, playerCommand } from '../src/discord/definition.ts';
import { MOST_COINS_GIVEN, MOST_ITEMS_GIVEN } from '../src/engine/host/gifts.ts';
import { ITEM_IDS } from '../src/engine/items.ts';
import { MAX_CP } from '../src/engine/pokemon.ts';
import { LONGEST_BAN_DAYS, REASON_LENGTH } from '../src/engine/policy/bans.ts';
import { HIGHEST_COIN_FACTOR, HIGHEST_SHINY_FACTOR, LONGEST_EVENT_HOURS } from '../src/engine/policy/event.ts';
import type { PlainKey } from '../src/words/keys.ts';

type Subcommand = SlashCommandSubcommandBuilder;

function aboutTrainer(command: Subcommand, name: string, description: PlainKey): Subcommand {
  return described(command, name, description).addUserOption((option) =>
    described(option, 'trainer', 'host.option.trainer').setRequired(true),
  );
}

/** Discord cannot show a command by who runs the bot. A host who is no administrator finds this one in the bot's DM. */
export const hostDefinition = playerCommand('host', 'host.command')
  .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM)
  .setDefaultMemberPermissions(PermissionFlagsBits.Administrator)
  .addSubcommand((command) =>
    aboutTrainer(command, 'give', 'host.command.give')
      .addStringOption((option) =>
        described(option, 'species', 'host.option.species').setRequired(true).setAutocomplete(true),
      )
      .addBooleanOption((option) => described(option, 'shiny', 'host.option.shiny'))
      .addIntegerOption((option) => described(option, 'cp', 'host.option.cp').setMinValue(1).setMaxValue(MAX_CP)),
  )
  .addSubcommand((command) =>
    aboutTrainer(command, 'coins', 'host.command.coins').addIntegerOption((option) =>
      described(option, 'amount', 'host.option.amount').setRequired(true).setMinValue(1).setMaxValue(MOST_COINS_GIVEN),
    ),
  )
  .addSubcommand((command) =>
    aboutTrainer(command, 'item', 'host.command.item')
      .addStringOption((option) =>
        described(option, 'item', 'host.option.item')
          .setRequired(true)
          .addChoices(ITEM_IDS.map((id) => optionChoice(id, `shop.item.${id}.name`))),
      )
      .addIntegerOption((option) =>
        described(option, 'amount', 'host.option.amount').setMinValue(1).setMaxValue(MOST_ITEMS_GIVEN),
      ),
  )
  .addSubcommand((command) => aboutTrainer(command, 'gifts', 'host.command.gifts'))
  .addSubcommand((command) => aboutTrainer(command, 'inspect', 'host.command.inspect'))
  .addSubcommand((command) => described(command, 'suspects', 'host.command.suspects'))
  .addSubcommand((command) =>
    aboutTrainer(command, 'ban', 'host.command.ban')
      .addStringOption((option) =>
        described(option, 'reason', 'host.option.banReason').setRequired(true).setMaxLength(REASON_LENGTH),
      )
      .addIntegerOption((option) =>
        described(option, 'days', 'host.option.days').setMinValue(1).setMaxValue(LONGEST_BAN_DAYS),
      ),
  )
  .addSubcommand((command) =>
    aboutTrainer(command, 'unban', 'host.command.unban').addStringOption((option) =>
      described(option, 'reason', 'host.option.unbanReason').setMaxLength(REASON_LENGTH),
    ),
  )
  .addSubcommand((command) =>
    described(command, 'event', 'host.command.event')
      .addStringOption((option) => described(option, 'featured', 'host.option.featured').setAutocomplete(true))
      .addIntegerOption((option) =>
        described(option, 'shiny', 'host.option.shinyFactor').setMinValue(2).setMaxValue(HIGHEST_SHINY_FACTOR),
      )
      .addIntegerOption((option) =>
        described(option, 'coins', 'host.option.coinFactor').setMinValue(2).setMaxValue(HIGHEST_COIN_FACTOR),
      )
      .addIntegerOption((option) =>
        described(option, 'hours', 'host.option.hours').setMinValue(1).setMaxValue(LONGEST_EVENT_HOURS),
      ),
  )
  .addSubcommand((command) => described(command, 'usage', 'host.command.usage'))
  .addSubcommand((command) => described(command, 'log', 'host.command.log'));
