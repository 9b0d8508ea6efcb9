import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
  type SlashCommandSubcommandBuilder,
} from 'discord.js';
import { exactFirst, fitsTyped, nameKey } from '../src/content/names.ts';
import { type Answer, type Command, here, type Options, readerFor, refuse, show } from '../src/discord/command.ts';
import { described } from '../src/discord/definition.ts';
import { inServer, report } from '../src/discord/mod-answers.ts';
import { inviteeOf } from '../src/discord/visit.ts';
import { HOUR } from '../src/engine/calendar.ts';
import { LONGEST_FEATURE, type MemberMark } from '../src/engine/moderation.ts';
import type { Visit } from '../src/game/game.ts';
import { checkModeration, mendModeration } from '../src/game/mod/act.ts';
import { endFeature, featurableTypes, featureType, viewFeature } from '../src/game/mod/feature.ts';
import { editFilter, filteredWords } from '../src/game/mod/filter.ts';
import { chooseLogChannel, viewLog } from '../src/game/mod/log.ts';
import { LONGEST_REASON, setMark, viewMember } from '../src/game/mod/members.ts';
import { readServerUsage } from '../src/game/usage/server-usage.ts';
import { logScreen } from '../src/screens/mod/log.ts';
import { activityScreen, featureScreen, filterScreen, memberScreen } from '../src/screens/mod/panels.ts';
import type { Screen } from '../src/screens/screen.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { somebody, suggested, wholeNumber } from './options.ts';

const USUAL_HOURS = 24;

const screens = {
  filter: async (visit: Visit) => filterScreen(await filteredWords(inServer(visit)), readerFor(visit)),
  feature: async (visit: Visit) => featureScreen(await viewFeature(inServer(visit)), readerFor(visit)),
  log: async (visit: Visit, page = 0) => logScreen(await viewLog(inServer(visit), page), readerFor(visit)),
};

async function memberCard(visit: Visit, options: Options): Promise<Screen> {
  const member = inviteeOf(visit.game, options.getUser('member', true));
  return memberScreen(await viewMember(inServer(visit), member), readerFor(visit));
}

function markMember(visit: Visit, options: Options, mark: MemberMark, marked: boolean): Promise<Answer> {
  const member = inviteeOf(visit.game, options.getUser('member', true));
  const reason = options.getString('reason') ?? '';
  return report(visit, setMark(inServer(visit), member, { mark, marked, reason }), () => memberCard(visit, options));
}

/** A type may be typed by its id or by its name in the manager's language. */
function spellingsOf(visit: Visit, type: string): string[] {
  return [type, readerFor(visit).typeName(type)];
}

const SUBCOMMANDS: Record<string, (visit: Visit, options: Options) => Promise<Answer>> = {
  bar: (visit, options) => markMember(visit, options, 'barred', true),
  unbar: (visit, options) => markMember(visit, options, 'barred', false),
  boards: (visit, options) => markMember(visit, options, 'unranked', !options.getBoolean('show', true)),
  names: (visit, options) => markMember(visit, options, 'hidden', !options.getBoolean('show', true)),
  member: async (visit, options) => here(await memberCard(visit, options)),
  log: async (visit) => here(await screens.log(visit)),
  activity: (visit) => show(visit, readServerUsage(visit.game, inServer(visit).serverId), activityScreen),
  async filter(visit, options) {
    const add = options.getString('add') ?? '';
    const remove = options.getString('remove') ?? '';
    if (!add && !remove) return here(await screens.filter(visit));
    return report(visit, editFilter(inServer(visit), add, remove), screens.filter);
  },
  async feature(visit, options) {
    const typed = options.getString('type');
    const hours = options.getInteger('hours');
    if (typed === null && hours === null) return here(await screens.feature(visit));
    const isMeant = (type: string) =>
      spellingsOf(visit, type)
        .map(nameKey)
        .includes(nameKey(typed ?? ''));
    return report(visit, featureType(inServer(visit), isMeant, hours ?? USUAL_HOURS), screens.feature);
  },
};

type Subcommand = SlashCommandSubcommandBuilder;

function aboutMember(sub: Subcommand, name: 'bar' | 'unbar' | 'boards' | 'names' | 'member'): Subcommand {
  return described(sub, name, `mod.sub.${name}`).addUserOption(somebody('member', 'mod.option.member'));
}

function withShow(sub: Subcommand): Subcommand {
  return sub.addBooleanOption((option) => described(option, 'show', 'mod.option.show').setRequired(true));
}

function withReason(sub: Subcommand): Subcommand {
  return sub.addStringOption((option) => described(option, 'reason', 'mod.option.reason').setMaxLength(LONGEST_REASON));
}

export const modCommand: Command<VerbOf<'mod'>> = {
  definition: described(new SlashCommandBuilder(), 'mod', 'mod.command')
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addSubcommand((sub) => withReason(aboutMember(sub, 'bar')))
    .addSubcommand((sub) => withReason(aboutMember(sub, 'unbar')))
    .addSubcommand((sub) => withReason(withShow(aboutMember(sub, 'boards'))))
    .addSubcommand((sub) => withReason(withShow(aboutMember(sub, 'names'))))
    .addSubcommand((sub) => aboutMember(sub, 'member'))
    .addSubcommand((sub) =>
      described(sub, 'filter', 'mod.sub.filter')
        .addStringOption((option) => described(option, 'add', 'mod.option.add'))
        .addStringOption(suggested('remove', 'mod.option.remove')),
    )
    .addSubcommand((sub) =>
      described(sub, 'feature', 'mod.sub.feature')
        .addStringOption(suggested('type', 'mod.option.type'))
        .addIntegerOption(wholeNumber('hours', 'mod.option.hours', 1, LONGEST_FEATURE / HOUR)),
    )
    .addSubcommand((sub) => described(sub, 'activity', 'mod.sub.activity'))
    .addSubcommand((sub) => described(sub, 'log', 'mod.sub.log')),
  audience: 'private',
  anywhere: true,
  power: 'manager',

  async run(visit, options) {
    const damage = await checkModeration(inServer(visit));
    if (damage) return refuse(visit, damage);
    const run = SUBCOMMANDS[options.getSubcommand()];
    return run ? run(visit, options) : refuse(visit, { refused: 'bad-choice' });
  },

  async suggest(visit, options) {
    const { name, value } = options.getFocused(true);
    if (name === 'remove') {
      const words = await filteredWords(inServer(visit), value);
      return exactFirst(words, value, (word) => [word]).map((word) => ({ name: word, value: word }));
    }
    const types = await featurableTypes(inServer(visit));
    return exactFirst(types, value, (type) => spellingsOf(visit, type))
      .filter((type) => spellingsOf(visit, type).some((spelling) => fitsTyped(spelling, value)))
      .map((type) => ({ name: readerFor(visit).typeName(type), value: type }));
  },

  presses: {
    mend: (visit) => report(visit, mendModeration(inServer(visit)), screens.filter),
    log: async (visit, { argument }) => here(await screens.log(visit, Number(argument))),
    channel: (visit, { values: [channelId = null] }) =>
      report(visit, chooseLogChannel(inServer(visit), channelId), screens.log),
    unfeature: (visit, { argument }) => report(visit, endFeature(inServer(visit), Number(argument)), screens.feature),
  },
};
