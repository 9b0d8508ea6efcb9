import { z } from 'zod';
import { count } from '../../engine/fields.ts';
import type { Incense } from '../../engine/server/incense.ts';
import { type ServerSettings, type Spawn, serverSettingsSchema, spawnSchema } from '../../engine/server/server.ts';
import { upgradeSettings } from '../migrations/server.ts';
import type { RecordKind } from '../record-kind.ts';
import { ANONYMOUS } from '../record-kind.ts';
import { salvageIncense, salvageSettings } from '../salvage/server.ts';

/** By server id. */
export const serverSettings: RecordKind<ServerSettings> = {
  name: 'settings',
  owner: 'server',
  ...ANONYMOUS,
  whenUnreadable: {
    salvage: salvageSettings,
    remedy: "Its limits still hold. That server's managers can mend it with /settings.",
  },
  migrations: [upgradeSettings],
  schema: serverSettingsSchema,
};

/** By channel id. */
export const spawns: RecordKind<Spawn> = {
  name: 'spawn',
  owner: 'channel',
  ...ANONYMOUS,
  holdsSpecies: true,
  whenUnreadable: 'missing',
  schema: spawnSchema,
};

/** By channel id. It is deleted when its last spawn comes. */
export const incenses: RecordKind<Incense> = {
  name: 'incense',
  owner: 'channel',
  ...ANONYMOUS,
  whenUnreadable: { salvage: salvageIncense, remedy: 'It burns on, and is saved afresh with its next spawn.' },
  lock: (channelId) => `spawn:${channelId}`,
  schema: z.strictObject({ id: z.string(), left: count }),
};

/** By trainer: the servers in which they asked to be pinged when what they track spawns. */
export const pingServers: RecordKind<string[]> = {
  name: 'ping-servers',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'pingServers', ifMissing: [] },
  whenUnreadable: 'fail',
  // A restore must not bring back pings that were turned off since.
  whenRestored: 'keep',
  schema: z.array(z.string()),
};

/**
 * By server id: those who asked for pings there, each with the number that they last tracked, if a ping may tell of it.
 * It is not exported, since a trainer may know their quarry only by name.
 */
export const pingLists: RecordKind<Record<string, number | null>> = {
  name: 'ping-list',
  owner: 'server',
  playerText: [],
  whenDeleted: {
    without(list, trainerId) {
      delete list[trainerId];
      return Object.keys(list).length > 0 ? list : undefined;
    },
  },
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.record(z.string(), count.nullable()),
};
