import type { Refusal } from '../../engine/refusal.ts';
import { readModeration } from '../policy/moderation.ts';
import { type ActionPage, readActions } from '../powers/action-log.ts';
import { act, type Done, type ServerVisit } from './act.ts';

/** It leaves room for the channel's menu and a warning. */
const PER_PAGE = 3;

export interface LogView extends ActionPage {
  channelId: string | null;
  /** Whether Discord has said that the channel is gone, or closed to the bot. */
  blocked: boolean;
}

export async function viewLog({ game, serverId, problemIn }: ServerVisit, page: number): Promise<LogView> {
  const { logChannel } = await readModeration(game, serverId);
  const blocked = logChannel !== null && problemIn(logChannel) !== undefined;
  return { ...(await readActions(game, serverId, page, PER_PAGE)), channelId: logChannel, blocked };
}

export function chooseLogChannel(visit: ServerVisit, channelId: string | null): Promise<Done | Refusal> {
  return act(visit, async (moderation) => {
    if (moderation.logChannel === channelId) return { refused: 'same-log-channel' };
    moderation.logChannel = channelId;
    return { deed: { kind: 'chose-log-channel', channelId } };
  });
}
