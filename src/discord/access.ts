// Who may use a feature, and in which channels.

import type { ServerSettings } from '../engine/server/server.ts';
import type { Visit } from '../game/game.ts';
import { restrictionOn } from '../game/policy/gate.ts';
import { lacksPower } from '../game/powers/powers.ts';
import { notice, wrongChannel } from '../screens/notices.ts';
import { refusalScreen } from '../screens/refusals.ts';
import { type Answer, type Feature, privately, readerFor } from './command.ts';
import type { Answerable } from './respond.ts';
import { parentChannelOf } from './visit.ts';

export function isPlay({ notPlay, power }: Feature): boolean {
  return !notPlay && power === undefined;
}

export function isBackingOut({ backsOut = [] }: Pick<Feature, 'backsOut'>, verb: string): boolean {
  return backsOut.includes(verb);
}

/** The refusal to give if this user may not use the feature. */
export function refuseUser(visit: Visit, feature: Feature): Answer | undefined {
  const refusal = isPlay(feature) ? restrictionOn(visit, visit.user.id) : lacksPower(visit, feature.power);
  if (!refusal) return undefined;
  const reader = readerFor(visit);
  return privately(refusalScreen(refusal, reader, feature.wayOut?.(reader)));
}

/** The refusal to give if the server keeps the game to other channels. A thread counts as the channel that it is in. */
export function refuseChannel(interaction: Answerable, visit: Visit, settings: ServerSettings): Answer | undefined {
  if (settings.playChannelsAreLost) return privately(notice(readerFor(visit), 'damage.settings.closed'));
  const channels = settings.playChannels.filter((id) => visit.problemIn(id) !== 'deleted');
  if (channels.length === 0) return undefined;
  const parentId = parentChannelOf(interaction);
  if (channels.some((id) => id === visit.channelId || id === parentId)) return undefined;
  return privately(wrongChannel(readerFor(visit), channels));
}
