import type { Command } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { openProfile } from '../src/game/profile/profile.ts';
import { profileScreen } from '../src/screens/profile/profile.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

export const profileCommand: Command<VerbOf<'profile'>> = {
  definition: legacyCommand('profile', "Your progress, badges, records and today's quests"),
  run: (visit) => legacyShow(visit, openProfile(visit), profileScreen),
  presses: {
    open: (visit) => legacyShow(visit, openProfile(visit), profileScreen),
    claim: (visit) => legacyShow(visit, openProfile(visit, true), profileScreen),
  },
};
