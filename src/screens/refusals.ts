import type { Refusal, SharedRefusal } from '../engine/refusal.ts';
import type { Area } from '../game/game.ts';
import { type Button, row } from './controls.ts';
import type { Explanation, Explanations } from './explanation.ts';
import { openButton } from './navigation.ts';
import type { Reader } from './reader.ts';
import type { Screen } from './screen.ts';
import { bold } from './text.ts';

const sharedRefusals: Explanations<SharedRefusal> = {
  'nothing-open': (_, { t }) => ({ words: t('shared.refused.nothingOpen'), next: 'profile' }),
  'already-done': (_, { t }) => t('shared.refused.alreadyDone'),
  'bad-choice': (_, { t }) => t('shared.refused.badChoice'),
  'bad-page': ({ typed }, { t }) => t('shared.refused.badPage', { typed: bold(typed.trim() || '…') }),
  'not-yours': (_, { t }) => t('shared.refused.notYours'),
  'needs-company': (_, { t }) => t('shared.refused.needsCompany'),
  'forced-private': (_, { t }) => t('shared.refused.forcedPrivate'),
  'with-yourself': (_, { t }) => t('shared.refused.withYourself'),
  'with-a-bot': (_, { t }) => t('shared.refused.withABot'),
  'their-box-full': ({ name }, { t }) => t('shared.refused.theirBoxFull', { name: bold(name) }),
  'too-many-partners': ({ name, most }, { t }) => t('shared.refused.tooManyPartners', { name: bold(name), most }),
  'too-few-species': ({ needed, listed }, { t }) => t('shared.refused.tooFewSpecies', { needed, listed }),
  'unknown-species'(refusal, { t, oneOf, speciesName }) {
    const typed = bold(refusal.typed.trim() || '…');
    if (refusal.suggestions.length === 0) return t('shared.refused.unknownSpecies', { typed });
    const suggestions = oneOf(refusal.suggestions.map((species) => bold(speciesName(species))));
    return t('shared.refused.unsureSpecies', { typed, suggestions });
  },
};

export interface ExplainsRefusals extends Area {
  refusals?: Partial<Explanations<Refusal>>;
}

function explanationOf(refusal: Refusal, reader: Reader): Explanation {
  const areas: readonly ExplainsRefusals[] = reader.setup.areas;
  const tables: ExplainsRefusals['refusals'][] = [sharedRefusals, ...areas.map(({ refusals }) => refusals)];
  const entry = tables.find((table) => table?.[refusal.refused])?.[refusal.refused];
  if (!entry) throw new Error(`No area explains the refusal ${refusal.refused}`);
  // The entry under a reason takes the refusal with that reason, which the compiler cannot follow through a lookup.
  const explain = entry as (refusal: Refusal, reader: Reader) => Explanation | string;
  const explanation = explain(refusal, reader);
  return typeof explanation === 'string' ? { words: explanation } : explanation;
}

export function refusalScreen(refusal: Refusal, reader: Reader, wayOut?: Button): Screen {
  const { words, next, buttons = [] } = explanationOf(refusal, reader);
  return { content: words, rows: [row(wayOut, ...buttons, next && openButton(reader, next))] };
}
