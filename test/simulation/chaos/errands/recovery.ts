// Errands in which a trainer deletes their account, starts afresh, and is restored.

import { planRestore } from '../../../../src/game/recovery/plan.ts';
import { restoreTrainer } from '../../../../src/game/recovery/restore.ts';
import { AREAS } from '../../../../src/setup.ts';
import { rowsOf } from '../../../support/rows.ts';
import { isInjected } from '../faulty-database.ts';
import { claimRewards } from './collection.ts';
import { tradeForCoins } from './company.ts';
import { giveCoins, giveItems, givePokemon } from './supplies.ts';

async function backUp({ table, ledger }) {
  return { rows: await rowsOf(table.databasePath), books: ledger.books };
}

async function restore({ table, ledger }, { id }, backup) {
  const present = await rowsOf(table.databasePath);
  const plan = await planRestore(AREAS, id, [backup.rows], () => [present], table.world.now());
  if (plan.cannot) return;
  ledger.restoring = { id, backup: backup.books };
  await restoreTrainer(table.game, plan).catch((error) => {
    if (!isInjected(error)) throw error;
  });
  ledger.restoring = undefined;
}

async function claimForShiny(scene, trainer) {
  await givePokemon(scene, trainer, { shiny: true });
  await claimRewards.run(scene, [trainer]);
}

export const startAfreshAndRestore = {
  reaches: ['prizesEarnedAgain', 'restoredCoins'],
  async run(scene, [partner]) {
    const { hands, newcomer } = scene;
    await giveCoins(scene, newcomer, 100);
    await giveItems(scene, newcomer, 'charm', 1);
    await givePokemon(scene, newcomer);
    const backup = await backUp(scene);

    await claimForShiny(scene, newcomer);
    await tradeForCoins.run(scene, [newcomer, partner]);
    await hands.follow(newcomer, ['account delete'], 'account:delete');
    await claimForShiny(scene, newcomer);
    for (const _ of ['once', 'again']) await restore(scene, newcomer, backup);
  },
};

export const restoreAfterSpending = {
  reaches: [],
  async run(scene, [buyer, seller]) {
    const backup = await backUp(scene);
    await tradeForCoins.run(scene, [seller, buyer]);
    await claimRewards.run(scene, [buyer]);
    for (const trainer of [buyer, seller]) await restore(scene, trainer, backup);
    await claimRewards.run(scene, [buyer]);
  },
};
