// The quests and achievements of a game with every mode on.

import * as quests from '../../src/engine/quests/quests.ts';
import { RANKS } from '../../src/engine/quests/ranks.ts';
import { newDailyRecord, newTrainer } from '../../src/engine/trainer.ts';
import { achievementsIn } from '../../src/game/goals/offers.ts';
import { questOffers } from '../../src/game/quests/quests.ts';
import { createSetup } from '../../src/setup.ts';
import { content } from './content.ts';

export * from '../../src/engine/quests/quests.ts';

const setup = createSetup(content);
const regular = { ...newTrainer('1', 'Ash'), daily: { ...newDailyRecord(), solved: 7 } };
export const offersIn = (game) =>
  questOffers({ game: { ...setup, ...game }, trainer: regular, now: Date.UTC(2030, 0, 1) });
const offers = offersIn(setup);

export const ACHIEVEMENTS = achievementsIn(setup.content, setup.areas);
export const DEEDS = [...new Set([...RANKS.flatMap(({ daily }) => daily.flat()), ...offers].map(({ deed }) => deed))];
export const questsOn = (log, day) => quests.questsOn(log, day, offers);
export const recordDeed = (log, day, deed, amount) => quests.recordDeed(log, day, deed, amount, offers);
export const claimQuests = (log, day) => quests.claimQuests(log, day, offers);
