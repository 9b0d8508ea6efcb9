import type { ModRefusal } from '../../engine/mod/refusals.ts';
import { controlsOf } from '../control-id.ts';
import { button } from '../controls.ts';
import type { Explanations } from '../explanation.ts';
import { bold, clip, lines, plain } from '../text.ts';

/** An owner's species file may have any number of types. */
const TYPES_LISTED = 500;

export const modRefusals: Explanations<ModRefusal> = {
  'barred-here': (_, { t }) => t('mod.refused.barred'),
  'they-are-barred': ({ name }, { t }) => t('mod.refused.theyAreBarred', { name: bold(name) }),
  'moderation-unreadable': ({ members, words, filterIsLost }, { id, t }) => ({
    words: lines(t('damage.moderation.found', { members, words }), filterIsLost && t('damage.moderation.filterLost')),
    buttons: [button(controlsOf('mod', id)('mend'), t('damage.mend'), { style: 'primary' })],
  }),
  'filtered-word': (_, { t }) => t('mod.refused.filteredWord'),
  'bots-do-not-play': (_, { t }) => t('mod.refused.bot'),
  'done-already': (_, { t }) => t('mod.refused.doneAlready'),
  'nothing-featured': (_, { t }) => t('mod.refused.featureOver'),
  'filter-unchanged': (_, { t }) => t('mod.refused.filterUnchanged'),
  'same-log-channel': (_, { t }) => t('mod.refused.sameChannel'),
  'mark-unchanged': ({ mark, marked, name }, { t }) =>
    t('mod.refused.unchanged', { name: bold(name), state: t(`mod.state.${mark}.${marked ? 'on' : 'off'}`) }),
  'too-many-marked': ({ most }, { t }) => t('mod.refused.tooManyMarked', { most }),
  'too-many-words': ({ most }, { t }) => t('mod.refused.tooManyWords', { most }),
  'bad-filter-word': ({ least, most }, { t }) => t('mod.refused.badWord', { least, most }),
  'type-never-spawns': ({ types }, { t, oneOf, typeName }) =>
    t('mod.refused.noSuchType', { types: plain(clip(oneOf(types.map(typeName)), TYPES_LISTED)) }),
};
