// An errand is a short script for something that random presses seldom finish. Played in this order on a new table, with
// no failures and nobody else about, each sees the events that it `reaches`, whichever of its simultaneous taps wins.

import {
  answerSilhouette,
  catchWithCharm,
  claimRewards,
  dealInCandy,
  huntShiny,
  showOffAndHide,
  transferAndUndo,
} from './collection.ts';
import { arriveTogether, raceForSpawn, tradeForCoins } from './company.ts';
import { challengeGym, duel, winRaid } from './fights.ts';
import { giveAndTakeBack, raceForGift, takeBackFromSale } from './gifts.ts';
import { leaveDuringSale, letListingEnd, raceForListing, raceToBuy, unlist } from './market.ts';
import { restoreAfterSpending, startAfreshAndRestore } from './recovery.ts';
import { banMidway, barMidway } from './restrictions.ts';

export const ERRANDS = [
  challengeGym,
  catchWithCharm,
  answerSilhouette,
  claimRewards,
  dealInCandy,
  transferAndUndo,
  showOffAndHide,
  raceToBuy,
  unlist,
  raceForListing,
  giveAndTakeBack,
  takeBackFromSale,
  raceForGift,
  tradeForCoins,
  duel,
  raceForSpawn,
  arriveTogether,
  winRaid,
  banMidway,
  barMidway,
  leaveDuringSale,
  startAfreshAndRestore,
  restoreAfterSpending,
  letListingEnd,
  huntShiny,
];

/** A sale and a trade each change two saves at once, so they come more often. */
export const STORM_ERRANDS = [...ERRANDS, raceToBuy, raceToBuy, raceToBuy, tradeForCoins];
