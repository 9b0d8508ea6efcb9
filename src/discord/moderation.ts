// What a server's moderation does to an interaction, before and after its handler.

import { setTimeout as sleep } from 'node:timers/promises';
import { type BaseInteraction, Routes } from 'discord.js';
import type { Visit } from '../game/game.ts';
import { namesInVain } from '../game/policy/censor.ts';
import { readModeration } from '../game/policy/moderation.ts';
import { countServerUsage } from '../game/usage/server-usage.ts';
import { notice } from '../screens/notices.ts';
import { type Answer, readerFor } from './command.ts';
import { isInstalledInServer } from './visit.ts';

const POST_WITHIN_MS = 5000;

/** As with its settings, a server that has removed the bot binds nobody. */
export async function applyModeration(interaction: BaseInteraction, visit: Visit): Promise<void> {
  if (!visit.serverId || !isInstalledInServer(interaction)) return;
  visit.moderation = await readModeration(visit.game, visit.serverId);
}

/** A server that does not have the bot is not counted, since nobody there could look. */
export function countInServer({ game, serverId, channelId, moderation, user }: Visit, feature: string): void {
  if (serverId && moderation) countServerUsage(game, { serverId, channelId }, user.id, feature);
}

/** Tells a member whose names are hidden why the one that they just gave does not show. */
export function withHiddenNamesNote(answer: Answer, visit: Visit, fields: Record<string, string>): Answer {
  if (!('screen' in answer) || answer.aside || !namesInVain(visit, fields)) return answer;
  const why = visit.moderation?.filterIsLost ? 'damage.moderation.namesHidden' : 'mod.namesHidden';
  return { ...answer, aside: notice(readerFor(visit), why) };
}

async function giveUpLate(signal: AbortSignal): Promise<never> {
  await sleep(POST_WITHIN_MS, undefined, { signal });
  throw new Error('Discord did not take the post in time');
}

/** Posts an answer's copy to the server's log channel. The action is saved already, so a failure is only reported. */
export async function postCopy({ client, id }: BaseInteraction, visit: Visit, answer: Answer): Promise<Answer> {
  if (!('screen' in answer) || !answer.copy) return answer;
  const { channelId, embed } = answer.copy;
  visit.freeSlot?.();
  // The nonce keeps a retried request from posting twice.
  const body = { embeds: [embed], allowed_mentions: { parse: [] }, nonce: id, enforce_nonce: true };
  const over = new AbortController();
  try {
    await Promise.race([client.rest.post(Routes.channelMessages(channelId), { body }), giveUpLate(over.signal)]);
    return answer;
  } catch (error) {
    visit.game.log.warn({ err: error }, "An action was not posted to its server's log channel");
    return { ...answer, aside: { content: readerFor(visit).t('mod.log.notPosted', { channel: `<#${channelId}>` }) } };
  } finally {
    over.abort();
  }
}
