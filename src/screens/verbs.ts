import { duelVerbs } from '../modes/duel/screens/verbs.ts';
import { marketVerbs } from '../modes/market/screens/verbs.ts';
import { raidVerbs } from '../modes/raid/screens/verbs.ts';
import { showcaseVerbs } from '../modes/showcase/screens/verbs.ts';
import { tradeVerbs } from '../modes/trade/screens/verbs.ts';
import { trailVerbs } from '../modes/trail/screens/verbs.ts';
import { battleVerbs } from './battle/verbs.ts';
import { catchingVerbs } from './catching/verbs.ts';
import { collectionVerbs } from './collection/verbs.ts';
import { hostVerbs } from './host/verbs.ts';
import { languageVerbs } from './language/verbs.ts';
import { modVerbs } from './mod/verbs.ts';
import { profileVerbs } from './profile/verbs.ts';
import { serverVerbs } from './server/verbs.ts';
import { shopVerbs } from './shop/verbs.ts';
import { transferVerbs } from './transfer/verbs.ts';

/**
 * A control is `guarded` if it spends, guesses, publishes or cannot be taken back. It ignores the second tap of a double
 * tap, which lands on whatever the first tap drew under the finger. An `instant` one takes every press.
 */
type Pace = 'instant' | 'guarded';

/** Every control, by feature and verb. Posted buttons carry these names, so none may be renamed or dropped. */
const VERBS = {
  ...catchingVerbs,
  ...collectionVerbs,
  ...transferVerbs,
  ...shopVerbs,
  ...battleVerbs,
  ...tradeVerbs,
  ...marketVerbs,
  ...duelVerbs,
  ...raidVerbs,
  ...serverVerbs,
  ...hostVerbs,
  ...modVerbs,
  ...showcaseVerbs,
  ...profileVerbs,
  ...languageVerbs,
  ...trailVerbs,
} as const satisfies Record<string, Record<string, Pace>>;

export type FeatureName = keyof typeof VERBS;

export type VerbOf<Name extends FeatureName> = keyof (typeof VERBS)[Name] & string;

/** It takes any text, since a posted control may come from another version. */
export function isGuarded(feature: string, verb: string): boolean {
  const paces: Record<string, Record<string, Pace>> = VERBS;
  return paces[feature]?.[verb] === 'guarded';
}
