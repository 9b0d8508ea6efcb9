import { kindOfKey } from './kinds.ts';
import type { UnreadableRecord } from './record-kind.ts';

/** What the owner can do about an unreadable record, for the log and for `doctor`. */
export function howToMend({ key, isNewer }: UnreadableRecord): string {
  if (isNewer) return 'Upgrade Tallgrass.';
  const kind = kindOfKey(key);
  if (typeof kind?.whenUnreadable === 'object') return kind.whenUnreadable.remedy;
  if (kind?.whenUnreadable === 'missing') return 'It counts as missing, and is replaced when it is next saved.';
  if (kind?.owner === 'trainer') return `Restore that trainer: tallgrass restore-player ${key.split(':')[1]} <backup>`;
  return 'Others play on. To mend it, stop the bot, make a backup, and correct its JSON in the keyv table.';
}
