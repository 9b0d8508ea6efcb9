import {
  type AchievementId,
  type AchievementLog,
  type AchievementProgress,
  markClaimed,
  newAchievementLog,
  progressOf,
  type Topic,
} from '../../engine/goals/achievements.ts';
import type { Measures } from '../../engine/goals/measures.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { achievementLogs } from '../../store/records/goals.ts';
import { leagueStandings } from '../battle/league.ts';
import { earnCoins } from '../coins/coins.ts';
import { readBoxSummary } from '../collection/box-summary.ts';
import type { Visit } from '../game.ts';
import { legendariesCaught } from '../goals/feats.ts';
import { achievementsIn, countersOf } from '../goals/offers.ts';
import { prizeOf, withCoinsOwed } from '../goals/prizes.ts';
import { takePrizes } from '../limits/prizes.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';

export interface AchievementsView {
  topic: Topic;
  achievements: AchievementProgress[];
  title: AchievementId | null;
  /** Set when this very press chose the title. */
  titleChosen: boolean;
}

async function readLog({ tx, trainer }: Turn): Promise<AchievementLog> {
  return (await tx.get(achievementLogs, trainer.id)) ?? newAchievementLog();
}

export async function readTitle(turn: Turn): Promise<AchievementId | null> {
  const { title } = await readLog(turn);
  return title;
}

/** The box vouches for shinies that were never counted, as in an older save. */
async function readMeasures(turn: Turn, { feats }: AchievementLog): Promise<Measures> {
  const { shinies } = await readBoxSummary(turn);
  return {
    ...countersOf(turn.game.areas, turn.trainer),
    ...feats,
    shinies: Math.max(feats.shinies ?? 0, shinies),
    legendaries: await legendariesCaught(turn),
  };
}

/** Leaves out the unearned ones of modes that are off, and those that ask for more than the owner's file allows. */
export async function readAchievements(turn: Turn): Promise<AchievementProgress[]> {
  const { all } = turn.game.catalog;
  const leagues = await leagueStandings(turn);
  const listed: Measures = {
    leagues: leagues.length - 1,
    species: all.length,
    legendaries: all.filter(({ rarity }) => rarity === 'legendary').length,
  };
  const log = await readLog(turn);
  const measures = await readMeasures(turn, log);
  const achievements = await withCoinsOwed(turn, achievementsIn(turn.game.content, turn.game.areas));
  const possible = achievementsIn(turn.game.content, turn.game.areasOn).filter(
    ({ measure, goal }) => goal <= (listed[measure] ?? goal),
  );
  return achievements
    .map((one) => progressOf(one, measures, log))
    .filter(({ id, state }) => state !== 'open' || possible.some((one) => one.id === id));
}

/** Pays for achievements that are due. */
export async function payAchievements(turn: Turn, due: readonly AchievementProgress[]): Promise<void> {
  markClaimed(await turn.tx.edit(achievementLogs, turn.trainer.id, newAchievementLog), due);
  const prizes = due.map(({ id, coins }) => ({ ...prizeOf(id), coins }));
  for (const { coins } of await takePrizes(turn, prizes)) await earnCoins(turn, 'achievement', coins);
}

async function viewAchievements(turn: Turn, topic: Topic, titleChosen: boolean): Promise<AchievementsView> {
  return { topic, achievements: await readAchievements(turn), title: await readTitle(turn), titleChosen };
}

export function openAchievements(visit: Visit, topic: Topic): Promise<AchievementsView> {
  return play(visit, (turn) => viewAchievements(turn, topic, false));
}

/** `wanted` is the id of a claimed achievement, or null for no title. */
export function chooseTitle(visit: Visit, topic: Topic, wanted: string | null): Promise<AchievementsView | Refusal> {
  return play(visit, async (turn): Promise<AchievementsView | Refusal> => {
    const log = await turn.tx.edit(achievementLogs, turn.trainer.id, newAchievementLog);
    const title = wanted === null ? null : log.claimed.find((id) => id === wanted);
    if (title === undefined) return { refused: 'bad-choice' };
    log.title = title;
    return viewAchievements(turn, topic, true);
  });
}
