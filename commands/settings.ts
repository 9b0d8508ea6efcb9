import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
} from 'discord.js';
import type { Command, Handler, Press } from '../src/discord/command.ts';
import { legacyShow } from '../src/discord/legacy.ts';
import { type ServerSettings, SPAWN_RATES } from '../src/engine/server/server.ts';
import { manageSettings } from '../src/game/server/settings.ts';
import { settingsScreen } from '../src/screens/server/settings.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

const change =
  (changeOf: (press: Press) => Partial<ServerSettings>): Handler =>
  (visit, press) =>
    legacyShow(visit, manageSettings(visit, changeOf(press)), settingsScreen);

export const settingsCommand: Command<VerbOf<'settings'>> = {
  definition: new SlashCommandBuilder()
    .setName('settings')
    .setDescription('Choose the game channels, spawns, and who sees replies')
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild),
  audience: 'private',
  anywhere: true,
  run: (visit) => legacyShow(visit, manageSettings(visit), settingsScreen),
  presses: {
    play: change(({ values }) => ({ playChannels: values })),
    spawn: change(({ values }) => ({ spawnChannels: values })),
    rate: change(({ values }) => ({ spawnRate: SPAWN_RATES.find((rate) => values.includes(rate)) ?? 'normal' })),
    replies: change(({ argument }) => ({ publicReplies: argument === 'public' })),
    retry: change(() => ({ problems: {} })),
  },
};
