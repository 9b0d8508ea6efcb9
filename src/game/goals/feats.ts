import { newAchievementLog, newlyMet } from '../../engine/goals/achievements.ts';
import type { Measure } from '../../engine/goals/measures.ts';
import { speciesOf } from '../../engine/species.ts';
import { achievementLogs } from '../../store/records/goals.ts';
import { readDexSummary } from '../collection/dex.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';
import { noteEarned } from './earned.ts';
import { achievementsIn } from './offers.ts';

/** Counts something that happens seldom towards achievements. An unreadable log never stops the move. */
export async function countFeat(turn: Turn, feat: Measure): Promise<void> {
  const { game, tx, trainer } = turn;
  const log = await unlessUnreadable(game, tx.edit(achievementLogs, trainer.id, newAchievementLog));
  if (!log) return;
  const before = log.feats[feat] ?? 0;
  log.feats[feat] = before + 1;
  const met = newlyMet(achievementsIn(game.content, game.areasOn), { [feat]: before }, { [feat]: before + 1 });
  const unclaimed = met.filter(({ id }) => !log.claimed.includes(id));
  await noteEarned(turn, unclaimed);
}

export async function legendariesCaught(turn: Turn): Promise<number> {
  const dex = await readDexSummary(turn);
  return dex.filter((entry) => entry.caught && speciesOf(turn.game.catalog, entry).rarity === 'legendary').length;
}

/** Call it once a legendary species is newly marked as caught. The Pokédex is the count, so nothing is written. */
export async function noteLegendary(turn: Turn): Promise<void> {
  const legendaries = await legendariesCaught(turn);
  await noteEarned(
    turn,
    newlyMet(achievementsIn(turn.game.content, turn.game.areasOn), { legendaries: legendaries - 1 }, { legendaries }),
  );
}
