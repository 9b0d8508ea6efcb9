import { type APIEmbed, ChannelType } from 'discord.js';
import type { LoggedAction } from '../../engine/powers/actions.ts';
import type { LogView } from '../../game/mod/log.ts';
import type { Language } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { channelMenu } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { actionLines, actionLogScreen } from '../powers/action-log.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, fromNow, lines } from '../text.ts';

const LOG_CHANNEL_TYPES = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

/** `name` is whom it was done to, ready to quote. */
export function deedWords({ deed }: LoggedAction, name: string, { t, typeName }: Language): string {
  switch (deed.kind) {
    case 'marked':
    case 'unmarked':
      return t(`mod.deed.${deed.kind}.${deed.mark}`, { name });
    case 'changed-filter':
      return t('mod.deed.filter', { added: deed.added, removed: deed.removed });
    case 'featured-type':
      return lines(
        t('mod.deed.featured', { type: bold(typeName(deed.type)), when: fromNow(deed.until) }),
        deed.replaced && t('mod.deed.replacedFeature', { type: bold(typeName(deed.replaced)) }),
      );
    case 'ended-feature':
      return t('mod.deed.unfeatured');
    case 'mended-moderation':
      return t('damage.moderation.deed');
    case 'removed-tombstone':
      return t('mod.deed.tombstone', { name });
    case 'chose-log-channel':
      return deed.channelId ? t('mod.deed.channel', { channel: `<#${deed.channelId}>` }) : t('mod.deed.noChannel');
    default:
      throw new Error(`A server's log holds the host's deed ${deed.kind}`);
  }
}

/** One action, as it is posted to the server's channel. */
export function actionPost(action: LoggedAction, language: Language): APIEmbed {
  return { description: actionLines(action, language, deedWords), color: COLOURS.grey };
}

export function logScreen(view: LogView, reader: Reader): Screen {
  const control = controlsOf('mod', reader.id);
  const screen = actionLogScreen(view, reader, deedWords, (page) => control('log', page));
  const chosen = view.channelId ? [view.channelId] : [];
  return {
    ...screen,
    content: view.blocked ? reader.t('mod.log.blocked', { channel: `<#${view.channelId}>` }) : undefined,
    rows: [
      channelMenu(control('channel'), reader.t('mod.log.menu'), LOG_CHANNEL_TYPES, chosen),
      ...(screen.rows ?? []),
    ],
  };
}
