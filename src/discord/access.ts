// Who may use a feature, and in which channels.

import type { Refusal } from '../engine/refusal.ts';
import type { ServerSettings } from '../engine/server/server.ts';
import type { Visit } from '../game/game.ts';
import { banOn } from '../game/host/rules.ts';
import { isMarked } from '../game/mod/moderation.ts';
import { lacksPower } from '../game/powers/powers.ts';
import { wrongChannel } from '../screens/notices.ts';
import { type Answer, type Feature, privately, readerFor } from './command.ts';
import type { Answerable } from './respond.ts';
import { parentChannelOf } from './visit.ts';

export function isPlay({ notPlay, power }: Feature): boolean {
  return !notPlay && power === undefined;
}

/** Why this user may not use the feature at all, if they may not. */
export function cannotUse(visit: Visit, feature: Feature): Refusal | undefined {
  if (!isPlay(feature)) return lacksPower(visit, feature.power);
  const ban = banOn(visit.game, visit.user.id);
  if (ban) return { refused: 'banned', ban };
  return isMarked(visit, 'barred', visit.user.id) ? { refused: 'barred-here' } : undefined;
}

/** The refusal to give if the server keeps the game to other channels. A thread counts as the channel that it is in. */
export function refuseChannel(interaction: Answerable, visit: Visit, settings: ServerSettings): Answer | undefined {
  const channels = settings.playChannels.filter((id) => visit.problemIn(id) !== 'deleted');
  if (channels.length === 0) return undefined;
  const parentId = parentChannelOf(interaction);
  if (channels.some((id) => id === visit.channelId || id === parentId)) return undefined;
  return privately(wrongChannel(readerFor(visit), channels));
}
