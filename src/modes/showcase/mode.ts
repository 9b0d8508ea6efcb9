import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { privacyFeature, showcaseExtensions, showcaseFeature } from './controls.ts';
import * as records from './records.ts';
import { showOffButton } from './screens/post.ts';
import { showcaseRefusals } from './screens/refusals.ts';

export const showcase: Mode = {
  name: 'showcase',
  countedAs: { showcase: 'pokemon' },
  records: kindsIn(records),
  commands: [],
  extensions: showcaseExtensions,
  lines: { together: ['help.line.compare', 'help.line.showOff'], data: ['help.line.privacy'] },
  pokemonButton: showOffButton,
  controls: { showcase: showcaseFeature, privacy: privacyFeature },
  refusals: showcaseRefusals,
};
