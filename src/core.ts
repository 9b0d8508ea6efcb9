import { battleData } from './game/battle/personal-data.ts';
import { serverData } from './game/boards/personal-data.ts';
import { likelyBoardReads, watchScores } from './game/boards/watch.ts';
import { catchingData } from './game/catching/personal-data.ts';
import { watchDex } from './game/collection/dex.ts';
import { collectionData } from './game/collection/personal-data.ts';
import { watchCounters } from './game/goals/earned.ts';
import { goalsData } from './game/goals/personal-data.ts';
import { hostData } from './game/host/personal-data.ts';
import { deletedAccountId } from './game/limits/deleted-accounts.ts';
import { limitsData } from './game/limits/personal-data.ts';
import { modData } from './game/mod/personal-data.ts';
import { asShownHere } from './game/policy/censor.ts';
import { actionData } from './game/powers/personal-data.ts';
import { profileData } from './game/profile/personal-data.ts';
import { transferData } from './game/transfer/personal-data.ts';
import type { Offers } from './modes/mode.ts';
import { battleRefusals } from './screens/battle/refusals.ts';
import { catchingRefusals } from './screens/catching/refusals.ts';
import { collectionRefusals } from './screens/collection/refusals.ts';
import { hostRefusals } from './screens/host/refusals.ts';
import { modRefusals } from './screens/mod/refusals.ts';
import { powerRefusals } from './screens/powers/refusals.ts';
import { profileRefusals } from './screens/profile/refusals.ts';
import { serverRefusals } from './screens/server/refusals.ts';
import { shopRefusals } from './screens/shop/refusals.ts';
import { transferRefusals } from './screens/transfer/refusals.ts';
import { kindsIn } from './store/record-kind.ts';
import * as battle from './store/records/battle.ts';
import * as boards from './store/records/boards.ts';
import * as catching from './store/records/catching.ts';
import * as coins from './store/records/coins.ts';
import * as collection from './store/records/collection.ts';
import * as goals from './store/records/goals.ts';
import * as host from './store/records/host.ts';
import * as language from './store/records/language.ts';
import * as limits from './store/records/limits.ts';
import * as mod from './store/records/mod.ts';
import * as policy from './store/records/policy.ts';
import * as powers from './store/records/powers.ts';
import * as rhythm from './store/records/rhythm.ts';
import * as server from './store/records/server.ts';
import * as shop from './store/records/shop.ts';
import * as species from './store/records/species.ts';
import * as trainer from './store/records/trainer.ts';
import * as transfer from './store/records/transfer.ts';
import * as usage from './store/records/usage.ts';

/** What the core's areas declare. */
export const CORE: readonly Offers[] = [
  { name: 'profile', records: kindsIn(trainer), refusals: profileRefusals, ...profileData },
  {
    name: 'collection',
    records: kindsIn(collection),
    refusals: collectionRefusals,
    watch: watchDex,
    ...collectionData,
  },
  { name: 'catching', records: kindsIn(catching), refusals: catchingRefusals, ...catchingData },
  { name: 'language', records: kindsIn(language) },
  { name: 'transfer', records: kindsIn(transfer), refusals: transferRefusals, ...transferData },
  { name: 'coins', records: kindsIn(coins) },
  {
    name: 'shop',
    records: kindsIn(shop),
    refusals: shopRefusals,
    entrance: { to: 'shop', emoji: '🛒' },
    usefulFrom: 30,
    lines: { collect: ['help.line.shop'] },
  },
  { name: 'goals', records: kindsIn(goals), watch: watchCounters, ...goalsData },
  { name: 'battle', records: kindsIn(battle), refusals: battleRefusals, ...battleData },
  { name: 'rhythm', records: kindsIn(rhythm) },
  { name: 'host', records: kindsIn(host), refusals: hostRefusals, ...hostData },
  { name: 'policy', records: kindsIn(policy), beforeShowing: asShownHere },
  { name: 'mod', records: kindsIn(mod), refusals: modRefusals, ...modData },
  { name: 'powers', records: kindsIn(powers), refusals: powerRefusals, ...actionData },
  { name: 'server', records: kindsIn(server), refusals: serverRefusals },
  { name: 'boards', records: kindsIn(boards), watch: watchScores, likelyReads: likelyBoardReads, ...serverData },
  { name: 'usage', records: kindsIn(usage) },
  { name: 'renumbering', records: kindsIn(species) },
  {
    name: 'limits',
    records: kindsIn(limits),
    likelyReads: (trainerId) => [[limits.deletedAccounts, deletedAccountId(trainerId)]],
    ...limitsData,
  },
];
