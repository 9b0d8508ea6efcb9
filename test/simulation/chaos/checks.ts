// The checks that are not made on a commit. Each adds what it finds to the ledger's violations.
import { parseControl } from '../../../src/screens/control-id.ts';
import { allRowsOf } from '../../support/rows.ts';
import { controlsOn } from '../gestures.ts';

/** Whatever a screen's controls name, an activity at a step or a Pokémon, must have been saved before it was shown. */
export function checkShown({ saved, violations }, { message, silent }) {
  if (silent) violations.push('an interaction went unanswered');
  for (const { custom_id } of message ? controlsOn(message) : []) {
    const { feature, activity, step } = parseControl(custom_id);
    // The ids that a test's world makes are padded with underscores.
    if (!activity.startsWith('_')) continue;
    const isSaved = saved.get(activity) >= (feature === 'pokemon' ? 0 : step);
    if (!isSaved) violations.push(`shown but not saved: ${custom_id}`);
  }
}

/** The file of a stopped bot must hold just what the ledger saw committed. */
export async function checkFile({ records, violations }, path) {
  const rows = await allRowsOf(path);
  const stored = new Map(rows.map(({ key, value }) => [key, JSON.stringify(JSON.parse(value).value)]));
  const differs = ([key, value]) => stored.get(key) !== JSON.stringify(value);
  if (stored.size !== records.size || [...records].some(differs)) violations.push('a restart lost something');
}
