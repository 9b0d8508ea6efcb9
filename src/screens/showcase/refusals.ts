import type { ShowcaseRefusal } from '../../engine/showcase/refusals.ts';
import type { Explanations } from '../explanation.ts';
import { fromNow } from '../text.ts';

export const showcaseRefusals: Explanations<ShowcaseRefusal> = {
  'not-on-show': (_, { t }) => ({ words: t('showcase.refused.notOnShow'), next: 'profile' }),
  'nothing-to-post': (_, { t }) => ({ words: t('showcase.refused.nothingToPost'), next: 'caught' }),
  'just-posted': ({ until }, { t }) => ({ words: t('showcase.refused.justPosted', { when: fromNow(until) }) }),
};
