import { type Command, show } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { claimRewards, openProfile } from '../src/game/profile/profile.ts';
import { profileScreen } from '../src/screens/profile/profile.ts';
import { recordsScreen } from '../src/screens/profile/records.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

export const profileCommand: Command<VerbOf<'profile'>> = {
  definition: playerCommand('profile', 'profile.command'),
  audience: 'look-up',
  run: (visit) => show(visit, openProfile(visit), profileScreen),
  presses: {
    open: (visit) => show(visit, openProfile(visit), profileScreen),
    records: (visit) => show(visit, openProfile(visit), recordsScreen),
    claim(visit, { argument }) {
      // The first release's button does not name its day.
      const shownDay = argument === '' ? null : Number(argument);
      return show(visit, claimRewards(visit, shownDay), profileScreen);
    },
  },
};
