import type { BattleRefusal } from '../../engine/battle/refusals.ts';
import { TEAM_SIZE } from '../../engine/pokemon.ts';
import type { Explanations } from '../explanation.ts';
import { bold, fromNow } from '../text.ts';

export const battleRefusals: Explanations<BattleRefusal> = {
  'no-team': (_, { t }) => ({ words: t('fight.refused.noTeam'), next: 'search' }),
  'earlier-battle': ({ mode }, { t }) => ({ words: t(`fight.refused.earlier.${mode}`), next: mode }),
  'gym-locked': (_, { t }) => ({ words: t('gym.refused.locked'), next: 'gym' }),
  'league-closed': ({ region }, { t, regionName }) => ({
    words: t('gym.refused.closed', { region: regionName(region) }),
    next: 'gym',
  }),
  'not-in-hall': (_, { t }) => ({ words: t('hall.refused.noEntry'), next: 'gym' }),
  'other-gym-battle': (_, { t }) => ({ words: t('gym.refused.otherBattle'), next: 'gym' }),
  'just-shared': ({ until }, { t }) => t('daily.refused.justShared', { when: fromNow(until) }),
  'wrong-team-size': ({ given }, { t }) => ({
    words: t('battle.refused.wrongTeamSize', { size: TEAM_SIZE, given }),
    next: 'battle',
  }),
  'drafted-twice': ({ species }, { t, speciesName }) =>
    t('battle.refused.draftedTwice', { species: bold(speciesName(species)) }),
};
