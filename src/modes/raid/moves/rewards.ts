// Each member collects their own reward in a move of their own, so the winning blow writes no more than any other.
import { meetWild } from '../../../engine/catching/wild.ts';
import { CHOICES } from '../../../engine/encounter.ts';
import { isRefused, type Refusal } from '../../../engine/refusal.ts';
import { type Species, speciesOf } from '../../../engine/species.ts';
import { postWin } from '../../../game/boards/standings.ts';
import { settleGuess } from '../../../game/catching/search.ts';
import { earnCoins } from '../../../game/coins/coins.ts';
import { readEntry } from '../../../game/collection/dex.ts';
import type { Visit } from '../../../game/game.ts';
import { countFeat } from '../../../game/goals/feats.ts';
import { play } from '../../../game/play.ts';
import type { Turn } from '../../../game/turn.ts';
import { victories } from '../records.ts';
import { type Entry, openPrizes, type Prize, type RaidLog } from '../rules/log.ts';
import { countRewards, dropEntry, editRaidLog, isWon } from './entries.ts';

export interface PrizeView extends Prize {
  species: Species;
  /** How many rewards are still waiting, this one included until its guess is made. */
  waiting: number;
}

async function viewPrize(turn: Turn, prize: Prize): Promise<PrizeView> {
  return { ...prize, species: speciesOf(turn.game.catalog, prize.wild), waiting: await countRewards(turn) };
}

async function payOut(turn: Turn, log: RaidLog, entry: Entry): Promise<PrizeView | Refusal> {
  const { game } = turn;
  const listed = game.catalog.all.length;
  if (listed < CHOICES) return { refused: 'too-few-species', needed: CHOICES, listed };
  const known = await readEntry(turn, entry.boss.number);
  const wild = meetWild(game.newDice(), game.content, speciesOf(game.catalog, entry.boss), 0, known?.timesRight);
  const victory = await turn.tx.get(victories, entry.raidId);
  const payment = await earnCoins(turn, 'raid', game.content.rules.raid.coins[entry.stars], victory?.coinFactor ?? 1);
  const prize = { raidId: entry.raidId, payment, wild, outcome: null };
  log.prizes = [...openPrizes(log), prize];
  log.won++;
  await countFeat(turn, 'raids');
  await postWin(turn, 'raids', 'raids');
  await dropEntry(turn, log, entry);
  return viewPrize(turn, prize);
}

/** Pays the coins of a win and gives the guess, or shows it again. With no `raidId` it takes the oldest that is waiting. */
export function collectReward(visit: Visit, raidId: string | null): Promise<PrizeView | Refusal> {
  return play(visit, async (turn): Promise<PrizeView | Refusal> => {
    const log = await editRaidLog(turn);
    const prize = raidId === null ? openPrizes(log)[0] : log.prizes.find((one) => one.raidId === raidId);
    if (prize) return viewPrize(turn, prize);
    const wanted = log.entries.filter((entry) => raidId === null || entry.raidId === raidId);
    for (const entry of wanted) {
      if (await isWon(turn, entry)) return payOut(turn, log, entry);
    }
    return { refused: 'no-raid-reward' };
  });
}

export function guessBoss(visit: Visit, raidId: string, choice: number): Promise<PrizeView | Refusal> {
  return play(visit, async (turn): Promise<PrizeView | Refusal> => {
    const log = await editRaidLog(turn);
    const prize = log.prizes.find((one) => one.raidId === raidId);
    if (!prize) return { refused: 'no-raid-reward' };
    if (prize.outcome) return viewPrize(turn, prize);
    const outcome = await settleGuess(turn, prize.wild, choice, 'raid');
    if (isRefused(outcome)) return outcome;
    prize.outcome = outcome;
    return viewPrize(turn, prize);
  });
}
