// The application as the Developer Portal has it.
import {
  ApplicationIntegrationType,
  OAuth2Scopes,
  type REST,
  Routes,
  TeamMemberMembershipState,
  TeamMemberRole,
} from 'discord.js';
import { z } from 'zod';
import { SPAWN_PERMISSIONS } from './registration.ts';

const user = z.object({ id: z.string() });

const teamMember = z.object({ user, membership_state: z.number(), role: z.string().optional() });

const HOST_ROLES: readonly (string | undefined)[] = [TeamMemberRole.Admin, TeamMemberRole.Developer];

const installParams = z.object({ scopes: z.array(z.string()) });

const answer = z.object({
  id: z.string(),
  name: z.string().optional(),
  owner: user.nullish(),
  team: z.object({ owner_user_id: z.string(), members: z.array(teamMember) }).nullish(),
  integration_types_config: z
    .record(z.string(), z.object({ oauth2_install_params: installParams.nullish() }).nullable())
    .nullish(),
  install_params: installParams.nullish(),
  custom_install_url: z.string().nullish(),
  interactions_endpoint_url: z.string().nullish(),
  bot_require_code_grant: z.boolean().optional(),
});

export interface PortalProblem {
  /** Whether it stops the game or its invite link, and does not merely narrow where it can be played. */
  isFault: boolean;
  /** What is wrong, and the remedy. */
  text: string;
}

export interface Application {
  id: string;
  name: string;
  /** Its owner, or the owner, admins and developers of the team that owns it. */
  ownerIds: string[];
  userInstall: boolean;
  inviteLink: string;
  problems: PortalProblem[];
}

function problemsOf(application: z.infer<typeof answer>, userInstall: boolean): PortalProblem[] {
  const portal = `the Developer Portal at https://discord.com/developers/applications/${application.id}`;
  const problems: PortalProblem[] = [];
  if (application.interactions_endpoint_url) {
    problems.push({
      isFault: true,
      text:
        'An Interactions Endpoint URL is set, so Discord sends every command there and none to this bot. ' +
        `Open ${portal}/information, and empty that field.`,
    });
  }
  if (application.bot_require_code_grant) {
    problems.push({
      isFault: true,
      text: `"Requires OAuth2 Code Grant" is on, so the invite link cannot add the bot. Open ${portal}/bot, and turn it off.`,
    });
  }
  if (!userInstall) {
    problems.push({
      isFault: false,
      text:
        'User install is off, so the game works only in servers and in DMs with the bot. ' +
        `To turn it on, open ${portal}/installation, tick "User Install", and restart.`,
    });
  } else if (!allows(application, ApplicationIntegrationType.GuildInstall)) {
    problems.push({
      isFault: true,
      text: `Guild install is off, so the bot cannot join a server. Open ${portal}/installation, tick "Guild Install", and restart.`,
    });
  }
  if (addsCommandsAlone(application)) {
    problems.push({
      isFault: false,
      text:
        'The Add App button installs the commands without the bot, so a server that uses it gets no spawns. ' +
        `Open ${portal}/installation, and under "Default Install Settings" give "Guild Install" the scope "bot", ` +
        'with View Channels, Send Messages, Embed Links and Attach Files.',
    });
  }
  return problems;
}

/** A new application does. One with a link of its owner's, or with no install settings and so no button, does not. */
function addsCommandsAlone(application: z.infer<typeof answer>): boolean {
  if (application.custom_install_url) return false;
  const guildInstall = application.integration_types_config?.[ApplicationIntegrationType.GuildInstall];
  const settings = guildInstall?.oauth2_install_params ?? application.install_params;
  return settings ? !settings.scopes.includes(OAuth2Scopes.Bot) : false;
}

function allows(application: z.infer<typeof answer>, install: ApplicationIntegrationType): boolean {
  return Object.hasOwn(application.integration_types_config ?? {}, install);
}

/** Somebody who has only been invited to the team is not yet a member. */
function ownerIdsOf({ owner, team }: z.infer<typeof answer>): string[] {
  if (!team) return owner ? [owner.id] : [];
  const members = team.members.filter((member) => member.membership_state === TeamMemberMembershipState.Accepted);
  const hosts = members.filter((member) => HOST_ROLES.includes(member.role));
  return [...new Set([team.owner_user_id, ...hosts.map((member) => member.user.id)])];
}

export async function fetchApplication(rest: REST): Promise<Application> {
  const application = answer.parse(await rest.get(Routes.currentApplication()));
  const { id, name = id } = application;
  const userInstall = allows(application, ApplicationIntegrationType.UserInstall);
  const scope = `${OAuth2Scopes.Bot}+${OAuth2Scopes.ApplicationsCommands}`;
  return {
    id,
    name,
    ownerIds: ownerIdsOf(application),
    userInstall,
    inviteLink: `https://discord.com/oauth2/authorize?client_id=${id}&scope=${scope}&permissions=${SPAWN_PERMISSIONS}`,
    problems: problemsOf(application, userInstall),
  };
}
