import { type APIEmbed, ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import type { Action } from '../../engine/powers/actions.ts';
import type { LogView } from '../../game/mod/log.ts';
import type { Language } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { actionLines, actionLogScreen } from '../powers/action-log.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { bold, fromNow, lines } from '../text.ts';

/** `name` is whom it was done to, ready to quote. */
export function deedWords({ deed }: Action, name: string, { t, typeName }: Language): string {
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
export function actionPost(action: Action, language: Language): APIEmbed {
  return { description: actionLines(action, language, deedWords), color: COLOURS.grey };
}

function channelMenu({ id, t }: Reader, channelId: string | null): Row {
  return row({
    type: ComponentType.ChannelSelect,
    custom_id: controlsOf('mod', id)('channel'),
    placeholder: t('mod.log.menu'),
    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
    min_values: 0,
    max_values: 1,
    default_values: channelId ? [{ id: channelId, type: SelectMenuDefaultValueType.Channel }] : [],
  });
}

export function logScreen(view: LogView, reader: Reader): Screen {
  const control = controlsOf('mod', reader.id);
  const screen = actionLogScreen(view, reader, deedWords, (page) => control('log', page));
  return {
    ...screen,
    content: view.blocked ? reader.t('mod.log.blocked', { channel: `<#${view.channelId}>` }) : undefined,
    rows: [channelMenu(reader, view.channelId), ...(screen.rows ?? [])],
  };
}
