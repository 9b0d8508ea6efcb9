import { HOST_SCOPE } from '../../engine/powers/actions.ts';
import { actionLogs } from '../../store/records/powers.ts';
import type { Game } from '../game.ts';

/** The ids of those who were given a ban since then, whether or not it still holds. Only the host's log names them. */
export async function bannedSince(game: Game, time: number): Promise<string[]> {
  const log = (await game.store.peek(actionLogs, HOST_SCOPE)) ?? [];
  const bans = log.filter(({ deed, at }) => deed.kind === 'banned' && at >= time);
  return [...new Set(bans.flatMap(({ to }) => to?.id ?? []))];
}
