import type { Explanations } from '../../../screens/explanation.ts';
import { fromNow } from '../../../screens/text.ts';
import type { ShowcaseRefusal } from '../rules/refusals.ts';

export const showcaseRefusals: Explanations<ShowcaseRefusal> = {
  'not-on-show': (_, { t }) => ({ words: t('showcase.refused.notOnShow'), next: 'profile' }),
  'nothing-to-post': (_, { t }) => ({ words: t('showcase.refused.nothingToPost'), next: 'caught' }),
  'just-posted': ({ until }, { t }) => t('showcase.refused.justPosted', { when: fromNow(until) }),
};
