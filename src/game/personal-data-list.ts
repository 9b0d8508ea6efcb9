import { battleData } from './battle/personal-data.ts';
import { catchingData } from './catching/personal-data.ts';
import { collectionData } from './collection/personal-data.ts';
import { duelData } from './duel/personal-data.ts';
import { goalsData } from './goals/personal-data.ts';
import { hostData } from './host/personal-data.ts';
import { languageData } from './language/personal-data.ts';
import { marketData } from './market/personal-data.ts';
import { modData } from './mod/personal-data.ts';
import type { PersonalData } from './personal-data.ts';
import { actionData } from './powers/personal-data.ts';
import { profileData } from './profile/personal-data.ts';
import { raidData } from './raid/personal-data.ts';
import { recoveryData } from './recovery/personal-data.ts';
import { serverData } from './server/personal-data.ts';
import { shopData } from './shop/personal-data.ts';
import { showcaseData } from './showcase/personal-data.ts';
import { tradeData } from './trade/personal-data.ts';
import { trailData } from './trail/personal-data.ts';
import { transferData } from './transfer/personal-data.ts';

/**
 * Every area's part, in the order of the exported file. Deletion goes through it backwards, so that the trainer's own
 * record, which says where the others are, goes last.
 */
export const PERSONAL_DATA: readonly PersonalData[] = [
  profileData,
  collectionData,
  catchingData,
  languageData,
  transferData,
  shopData,
  goalsData,
  battleData,
  marketData,
  tradeData,
  duelData,
  raidData,
  trailData,
  showcaseData,
  hostData,
  modData,
  actionData,
  serverData,
  recoveryData,
];
