// Whether the bot may post a spawn in a channel, by Discord's documented order of roles and overwrites.
import { type APIOverwrite, PermissionFlagsBits } from 'discord.js';
import { SPAWN_PERMISSIONS } from './registration.ts';

const NEEDED = Number(SPAWN_PERMISSIONS);
const ADMINISTRATOR = Number(PermissionFlagsBits.Administrator);

/** What a channel allows and denies to one role or member. */
export interface Overwrite {
  id: string;
  allow: number;
  deny: number;
}

/** The bot's roles in one server. */
export interface Standing {
  botId: string;
  /** The id of the @everyone role, which is the server's own. */
  everyoneId: string;
  ownRoleIds: string[];
  /** The permissions of every role, since the bot may be given any of them. */
  roles: Map<string, number>;
}

/** Keeps only the permissions that decide a spawn. They fit in a small number, which takes no memory of its own. */
export function relevantBits(permissions: string): number {
  return Number(BigInt(permissions) & (SPAWN_PERMISSIONS | PermissionFlagsBits.Administrator));
}

export function overwritesOf(overwrites: readonly APIOverwrite[]): Overwrite[] {
  return overwrites
    .map(({ id, allow, deny }) => ({ id, allow: relevantBits(allow), deny: relevantBits(deny) }))
    .filter(({ allow, deny }) => allow !== 0 || deny !== 0);
}

/** Among overwrites of equal rank, one that allows beats one that denies. */
function overwritten(permissions: number, overwrites: readonly Overwrite[]): number {
  let result = permissions;
  for (const { deny } of overwrites) result &= ~deny;
  for (const { allow } of overwrites) result |= allow;
  return result;
}

export function canSpawn(
  { botId, everyoneId, ownRoleIds, roles }: Standing,
  overwrites: readonly Overwrite[],
): boolean {
  const roleIds = ownRoleIds.filter((id) => roles.has(id));
  let permissions = 0;
  for (const id of [everyoneId, ...roleIds]) permissions |= roles.get(id) ?? 0;
  if (permissions & ADMINISTRATOR) return true;
  for (const rank of [[everyoneId], roleIds, [botId]]) {
    const ofThisRank = overwrites.filter(({ id }) => rank.includes(id));
    permissions = overwritten(permissions, ofThisRank);
  }
  return (permissions & NEEDED) === NEEDED;
}
