// What the bot says for itself, whichever game is being played.
import type { PlainKey } from '../words/keys.ts';
import type { Language } from '../words/language.ts';
import type { Screen } from './screen.ts';
import { lines } from './text.ts';

/** A screen that is one message and nothing else. */
export function notice({ t }: Language, key: PlainKey): Screen {
  return { content: t(key) };
}

/** For a control that this version does not know. `command` is the slash command that draws its screen afresh. */
export function expiredControl({ t }: Language, command: string): Screen {
  return { content: t('notices.expired', { command }) };
}

export function wrongChannel({ t, oneOf }: Language, channelIds: readonly string[]): Screen {
  return { content: t('notices.wrongChannel', { channels: oneOf(channelIds.map((id) => `<#${id}>`)) }) };
}

export type Failure = 'database-lost' | 'unreadable' | 'disk-full' | 'unconfirmed' | 'unshown' | 'unexpected';

export function failure({ t }: Language, kind: Failure, reference: string): Screen {
  return { content: lines(t(`notices.failure.${kind}`), t('notices.reference', { reference })) };
}
