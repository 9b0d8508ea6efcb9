import { newAchievementLog, newlyMet } from '../../engine/goals/achievements.ts';
import type { Feat } from '../../engine/goals/measures.ts';
import { speciesOf } from '../../engine/species.ts';
import { achievementLogs } from '../../store/records/goals.ts';
import { readDex } from '../collection/dex.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';
import { noteEarned } from './earned.ts';

/** Counts a feat towards achievements. An unreadable log never stops the catch, trade or raid that it was part of. */
export async function countFeat(turn: Turn, feat: Feat): Promise<void> {
  const { game, tx, trainer } = turn;
  const log = await unlessUnreadable(game, tx.edit(achievementLogs, trainer.id, newAchievementLog));
  if (!log) return;
  const before = log.feats[feat] ?? 0;
  log.feats[feat] = before + 1;
  const met = newlyMet({ [feat]: before }, { [feat]: before + 1 });
  const unclaimed = met.filter(({ id }) => !log.claimed.includes(id));
  await noteEarned(turn, unclaimed);
}

export async function legendariesCaught(turn: Turn): Promise<number> {
  const dex = await readDex(turn);
  return dex.filter((entry) => entry.caught && speciesOf(turn.game.catalog, entry).rarity === 'legendary').length;
}

/** Call it once a legendary species is newly marked as caught. The Pokédex is the count, so nothing is written. */
export async function noteLegendary(turn: Turn): Promise<void> {
  const legendaries = await legendariesCaught(turn);
  await noteEarned(turn, newlyMet({ legendaries: legendaries - 1 }, { legendaries }));
}
