import { entriesIn } from '../../engine/player-text.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { folded } from '../policy/letters.ts';
import { readModeration } from '../policy/moderation.ts';
import { changeFilter } from '../policy/word-filter.ts';
import { act, type Done, type ServerVisit } from './act.ts';

/** The filtered words that hold the text, the newest first. */
export async function filteredWords({ game, serverId }: ServerVisit, typed = ''): Promise<string[]> {
  const { words } = await readModeration(game, serverId);
  return words.filter((word) => folded(word).includes(folded(typed))).reverse();
}

/** The log counts the words and does not quote them, since it may be posted. */
export function editFilter(visit: ServerVisit, add: string, remove: string): Promise<Done | Refusal> {
  return act(visit, async (moderation) => {
    const change = changeFilter(moderation.words, entriesIn(add), entriesIn(remove));
    if (isRefused(change)) return change;
    moderation.words = change.words;
    return { deed: { kind: 'changed-filter', added: change.added, removed: change.removed } };
  });
}
