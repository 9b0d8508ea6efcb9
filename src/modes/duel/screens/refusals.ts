import { channelMention } from 'discord.js';
import type { Explanations } from '../../../screens/explanation.ts';
import { bold, fromNow } from '../../../screens/text.ts';
import type { DuelRefusal } from '../rules/refusals.ts';

export const duelRefusals: Explanations<DuelRefusal> = {
  'already-chosen': (_, { t }) => t('duel.refused.alreadyChosen'),
  'choose-first': (_, { t }) => t('duel.refused.chooseFirst'),
  'own-challenge': (_, { t }) => t('duel.refused.ownChallenge'),
  'they-have-no-team': ({ name }, { t }) => t('duel.refused.theyHaveNoTeam', { name: bold(name) }),
  'duel-elsewhere': ({ channelId }, { t }) => t('duel.refused.elsewhere', { channel: channelMention(channelId) }),
  'earlier-duel': (_, { t }) => ({ words: t('duel.refused.earlier'), next: 'profile' }),
  'too-early': ({ until }, { t }) => t('duel.refused.tooEarly', { when: fromNow(until) }),
  'rival-not-here': ({ until }, { t }) => t('duel.refused.rivalNotHere', { when: fromNow(until) }),
};
