import { duelData } from '../modes/duel/moves/personal-data.ts';
import { marketData } from '../modes/market/moves/personal-data.ts';
import { raidData } from '../modes/raid/moves/personal-data.ts';
import { showcaseData } from '../modes/showcase/moves/personal-data.ts';
import { tradeData } from '../modes/trade/moves/personal-data.ts';
import { trailData } from '../modes/trail/moves/personal-data.ts';
import { battleData } from './battle/personal-data.ts';
import { serverData } from './boards/personal-data.ts';
import { catchingData } from './catching/personal-data.ts';
import { collectionData } from './collection/personal-data.ts';
import { goalsData } from './goals/personal-data.ts';
import { hostData } from './host/personal-data.ts';
import { languageData } from './language/personal-data.ts';
import { recoveryData } from './limits/personal-data.ts';
import { modData } from './mod/personal-data.ts';
import type { PersonalData } from './personal-data.ts';
import { actionData } from './powers/personal-data.ts';
import { profileData } from './profile/personal-data.ts';
import { shopData } from './shop/personal-data.ts';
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
