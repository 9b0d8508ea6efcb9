// What a server's moderation does to an interaction, before and after its handler.

import { setTimeout as sleep } from 'node:timers/promises';
import { type BaseInteraction, Routes } from 'discord.js';
import type { Refusal } from '../engine/refusal.ts';
import type { Visit } from '../game/game.ts';
import { countActivity } from '../game/mod/activity.ts';
import { holdsFilteredWord, namesInVain } from '../game/mod/censor.ts';
import { isMarked, readModeration } from '../game/mod/moderation.ts';
import { notice } from '../screens/notices.ts';
import { type Answer, type Feature, readerFor } from './command.ts';
import { isInstalledInServer } from './visit.ts';

/** What a barred member keeps, and no filter applies to. Commands that need a power are kept too. */
const NOT_PLAY = new Set(['account', 'privacy', 'help', 'language', 'server-language', 'settings']);

const POST_WITHIN_MS = 5000;

/** As with its settings, a server that has removed the bot binds nobody. */
export async function applyModeration(interaction: BaseInteraction, visit: Visit): Promise<void> {
  if (!visit.serverId || !isInstalledInServer(interaction)) return;
  visit.moderation = await readModeration(visit.game, visit.serverId);
}

function isPlay(name: string, { power }: Feature): boolean {
  return power === undefined && !NOT_PLAY.has(name);
}

export function isBarredFrom(visit: Visit, name: string, feature: Feature): boolean {
  return isPlay(name, feature) && isMarked(visit, 'barred', visit.user.id);
}

/** Refuses a command, press or form that the server does not allow, and counts one that it does. */
export function admit(
  visit: Visit,
  name: string,
  feature: Feature,
  fields: Record<string, string> = {},
): Refusal | undefined {
  const { game, serverId, channelId, moderation, user } = visit;
  if (!serverId || !moderation || !isPlay(name, feature)) return undefined;
  if (isMarked(visit, 'barred', user.id)) return { refused: 'barred-here' };
  if (holdsFilteredWord(visit, fields)) return { refused: 'filtered-word' };
  countActivity(game, { serverId, channelId }, user.id, name);
  return undefined;
}

/** Tells a member whose names are hidden why the one that they just gave does not show. */
export function withHiddenNamesNote(answer: Answer, visit: Visit, fields: Record<string, string>): Answer {
  if (!('screen' in answer) || answer.aside || !namesInVain(visit, fields)) return answer;
  return { ...answer, aside: notice(readerFor(visit), 'mod.namesHidden') };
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
