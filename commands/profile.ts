import { type Command, here, readerFor, sharedReaderFor, show } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { TOPICS, type Topic } from '../src/engine/goals/achievements.ts';
import { chooseTitle, openAchievements } from '../src/game/profile/achievements.ts';
import { claimRewards, openProfile } from '../src/game/profile/profile.ts';
import { openTrainerCard, postTrainerCard } from '../src/game/profile/trainer-card.ts';
import { achievementsScreen, NO_TITLE } from '../src/screens/profile/achievements.ts';
import { moreScreen } from '../src/screens/profile/more.ts';
import { profileScreen } from '../src/screens/profile/profile.ts';
import { recordsScreen } from '../src/screens/profile/records.ts';
import { postedCardScreen, TRAINER_CARD, trainerCardScreen } from '../src/screens/profile/trainer-card.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

const topicOf = (argument: string): Topic => TOPICS.find((topic) => topic === argument) ?? 'pokedex';

export const profileCommand: Command<VerbOf<'profile'>> = {
  definition: playerCommand('profile', 'profile.command'),
  audience: 'look-up',
  run: (visit) => show(visit, openProfile(visit), profileScreen),
  presses: {
    open(visit, { argument }) {
      if (argument === TRAINER_CARD) return show(visit, openTrainerCard(visit), trainerCardScreen);
      return show(visit, openProfile(visit), profileScreen);
    },
    'post-card'(visit, { argument }) {
      const posting = postTrainerCard(visit, Number(argument) || 0);
      return show(visit, posting, (view) => postedCardScreen(view, sharedReaderFor(visit)), 'public');
    },
    more: async (visit) => here(moreScreen(readerFor(visit), visit.serverId !== null)),
    records: (visit) => show(visit, openProfile(visit), recordsScreen),
    achievements: (visit, { argument }) => show(visit, openAchievements(visit, topicOf(argument)), achievementsScreen),
    title(visit, { argument, values: [chosen = ''] }) {
      const title = chosen === NO_TITLE ? null : chosen;
      return show(visit, chooseTitle(visit, topicOf(argument), title), achievementsScreen);
    },
    claim(visit, { argument }) {
      // A button may name no day and no coins, as an achievement's does.
      const [day, coins] = argument.split(':');
      const shownDay = day ? Number(day) : null;
      return show(visit, claimRewards(visit, shownDay, Number(coins ?? 0)), profileScreen);
    },
  },
};
