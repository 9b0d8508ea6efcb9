import { type Command, playerCommand, show } from '../src/discord/command.ts';
import { openProfile } from '../src/game/profile/profile.ts';
import { profileScreen } from '../src/screens/profile/profile.ts';

export const profileCommand: Command = {
  definition: playerCommand('profile', "Your progress, badges, records and today's quests"),
  run: (visit) => show(visit, openProfile(visit), profileScreen),
  presses: {
    open: (visit) => show(visit, openProfile(visit), profileScreen),
    claim: (visit) => show(visit, openProfile(visit, true), profileScreen),
  },
};
