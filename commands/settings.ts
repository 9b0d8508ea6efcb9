import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
} from 'discord.js';
import { type Answer, type Command, here, privately, readerFor, refuse, show } from '../src/discord/command.ts';
import { described } from '../src/discord/definition.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { REPLY_MODES } from '../src/engine/server/replies.ts';
import { type ServerSettings, SPAWN_RATES } from '../src/engine/server/server.ts';
import type { Visit } from '../src/game/game.ts';
import { manageSettings, mendSettings } from '../src/game/server/settings.ts';
import { expiredControl } from '../src/screens/notices.ts';
import { moreSettingsScreen } from '../src/screens/server/more-settings.ts';
import { settingsScreen, unchangedNote } from '../src/screens/server/settings.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

async function apply(visit: Visit, change: Partial<ServerSettings>, draw = settingsScreen): Promise<Answer> {
  const view = await manageSettings(visit, change);
  if (isRefused(view)) return refuse(visit, view);
  const reader = readerFor(visit);
  const screen = draw(view, reader);
  if (view.changed) return here(screen);
  return { where: 'here', screen, aside: unchangedNote(view, change, reader) };
}

export const settingsCommand: Command<VerbOf<'settings'>> = {
  definition: described(new SlashCommandBuilder(), 'settings', 'settings.command')
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild),
  audience: 'private',
  anywhere: true,
  notPlay: true,
  run: (visit) => show(visit, manageSettings(visit), settingsScreen),
  presses: {
    play: (visit, { values }) => apply(visit, { playChannels: values }),
    spawn: (visit, { values }) => apply(visit, { spawnChannels: values }),
    rate: (visit, { values }) =>
      apply(visit, { spawnRate: SPAWN_RATES.find((rate) => values.includes(rate)) ?? 'normal' }),
    async replies(visit, { values }) {
      const replies = REPLY_MODES.find((mode) => values.includes(mode));
      return replies ? apply(visit, { replies }) : privately(expiredControl(readerFor(visit), 'settings'));
    },
    page: (visit, { argument }) =>
      show(visit, manageSettings(visit), argument === 'more' ? moreSettingsScreen : settingsScreen),
    regions: (visit, { values }) => apply(visit, { spawnRegions: values }, moreSettingsScreen),
    role: (visit, { values: [role = null] }) => apply(visit, { pingRole: role }, moreSettingsScreen),
    mend: (visit) => show(visit, mendSettings(visit), settingsScreen),
    retry: (visit) => apply(visit, { problems: {} }),
  },
};
