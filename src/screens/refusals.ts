import type { Refusal, SharedRefusal } from '../engine/refusal.ts';
import { battleRefusals } from './battle/refusals.ts';
import { catchingRefusals } from './catching/refusals.ts';
import { collectionRefusals } from './collection/refusals.ts';
import { type Button, row } from './controls.ts';
import { duelRefusals } from './duel/refusals.ts';
import type { Explanation, Explanations } from './explanation.ts';
import { hostRefusals } from './host/refusals.ts';
import { marketRefusals } from './market/refusals.ts';
import { modRefusals } from './mod/refusals.ts';
import { openButton } from './navigation.ts';
import { powerRefusals } from './powers/refusals.ts';
import { profileRefusals } from './profile/refusals.ts';
import { raidRefusals } from './raid/refusals.ts';
import type { Reader } from './reader.ts';
import type { Screen } from './screen.ts';
import { serverRefusals } from './server/refusals.ts';
import { shopRefusals } from './shop/refusals.ts';
import { showcaseRefusals } from './showcase/refusals.ts';
import { bold } from './text.ts';
import { tradeRefusals } from './trade/refusals.ts';
import { trailRefusals } from './trail/refusals.ts';
import { transferRefusals } from './transfer/refusals.ts';

const sharedRefusals: Explanations<SharedRefusal> = {
  'nothing-open': (_, { t }) => ({ words: t('shared.refused.nothingOpen'), next: 'profile' }),
  'already-done': (_, { t }) => ({ words: t('shared.refused.alreadyDone') }),
  'bad-choice': (_, { t }) => ({ words: t('shared.refused.badChoice') }),
  'bad-page': ({ typed }, { t }) => ({ words: t('shared.refused.badPage', { typed: bold(typed.trim() || '…') }) }),
  'not-yours': (_, { t }) => ({ words: t('shared.refused.notYours') }),
  'needs-company': (_, { t }) => ({ words: t('shared.refused.needsCompany') }),
  'forced-private': (_, { t }) => ({ words: t('shared.refused.forcedPrivate') }),
  'with-yourself': (_, { t }) => ({ words: t('shared.refused.withYourself') }),
  'with-a-bot': (_, { t }) => ({ words: t('shared.refused.withABot') }),
  'too-few-species': ({ needed, listed }, { t }) => ({ words: t('shared.refused.tooFewSpecies', { needed, listed }) }),
  'unknown-species'(refusal, { t, oneOf, speciesName }) {
    const typed = bold(refusal.typed.trim() || '…');
    if (refusal.suggestions.length === 0) return { words: t('shared.refused.unknownSpecies', { typed }) };
    const suggestions = oneOf(refusal.suggestions.map((species) => bold(speciesName(species))));
    return { words: t('shared.refused.unsureSpecies', { typed, suggestions }) };
  },
};

const EXPLANATIONS: Explanations<Refusal> = {
  ...sharedRefusals,
  ...powerRefusals,
  ...hostRefusals,
  ...catchingRefusals,
  ...collectionRefusals,
  ...transferRefusals,
  ...battleRefusals,
  ...tradeRefusals,
  ...marketRefusals,
  ...duelRefusals,
  ...raidRefusals,
  ...serverRefusals,
  ...modRefusals,
  ...shopRefusals,
  ...showcaseRefusals,
  ...trailRefusals,
  ...profileRefusals,
};

export function refusalScreen(refusal: Refusal, reader: Reader, wayOut?: Button): Screen {
  // The entry under a reason takes the refusal with that reason, which the compiler cannot follow through a lookup.
  const explain = EXPLANATIONS[refusal.refused] as (refusal: Refusal, reader: Reader) => Explanation;
  const { words, next, buttons = [] } = explain(refusal, reader);
  return { content: words, rows: [row(wayOut, ...buttons, next && openButton(reader, next))] };
}
