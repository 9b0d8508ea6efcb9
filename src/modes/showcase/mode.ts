import { privacyFeature, showcaseFeature } from '../../../commands/showcase.ts';
import { kindsIn } from '../../store/record-kind.ts';
import type { Mode } from '../mode.ts';
import { showcaseData } from './moves/personal-data.ts';
import * as records from './records.ts';
import { showcaseRefusals } from './screens/refusals.ts';

export const showcase: Mode = {
  name: 'showcase',
  records: kindsIn(records),
  commands: [],
  controls: { showcase: showcaseFeature, privacy: privacyFeature },
  refusals: showcaseRefusals,
  ...showcaseData,
};
