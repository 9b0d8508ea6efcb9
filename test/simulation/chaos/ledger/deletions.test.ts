// The audit of new starts and restores must be able to fail, so it is shown commits that break their rules.
import { expect, test } from 'vitest';
import { newTrainer } from '../../../../src/engine/trainer.ts';
import { bundledCatalog } from '../../../support/content.ts';
import { createLedger } from './ledger.ts';

const trainer = { 'trainer:ash': { ...newTrainer('ash', 'Ash'), speciesSeen: 1 } };
const wallet = (coins, earned = {}) => ({ 'wallet:ash': { coins, earned, spent: {} } });
const claimed = (...ids) => ({ 'achievements:ash': { feats: {}, claimed: ids, title: null } });

const START = { ...trainer, ...wallet(500), ...claimed('lucky') };
const DELETION = Object.fromEntries(Object.keys(START).map((key) => [key, undefined]));

function violationsOf({ deleted, restoring }, last) {
  const ledger = createLedger(() => ({ catalog: bundledCatalog, now: () => 0 }));
  function commit(writes) {
    const texts = Object.values(writes).map((value) => value && JSON.stringify({ value }));
    ledger.observe(Object.keys(writes), texts);
  }
  commit(START);
  const backup = ledger.books;
  ledger.auditing = true;
  if (deleted) commit(DELETION);
  if (restoring) ledger.restoring = { id: 'ash', backup };
  commit(last);
  return ledger.violations.map((violation) => violation.split(', after')[0]);
}

test.each([
  [{ deleted: true }, { ...trainer, ...claimed('lucky') }, []],
  [{ deleted: true }, { ...START, ...wallet(50, { achievement: 50 }) }, ["achievements' coins do not add up"]],
  [{ deleted: true, restoring: true }, START, []],
  [{ deleted: true, restoring: true }, { ...START, ...wallet(501) }, ['a restore made something']],
  [{ deleted: true, restoring: true }, trainer, ['a restore left out something that was lost']],
  [{ restoring: true }, wallet(501), ['a restore made something']],
  [{ restoring: true }, wallet(499), ['a restore lowered something']],
  [{ restoring: true }, claimed(), ['a restore reopened a prize']],
])('%j, case %#', (history, last, violations) => {
  expect(violationsOf(history, last)).toEqual(violations);
});
