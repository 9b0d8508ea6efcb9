import { type Command, here, readerFor } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { HELP_TOPICS, helpScreen } from '../src/screens/profile/help.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

export const helpCommand: Command<VerbOf<'help'>> = {
  definition: playerCommand('help', 'help.command'),
  audience: 'private',
  anywhere: true,
  notPlay: true,
  run: async (visit) => here(helpScreen(readerFor(visit), 'start', visit.game)),
  presses: {
    async topic(visit, { argument }) {
      const topic = HELP_TOPICS.find((one) => one === argument) ?? 'start';
      return here(helpScreen(readerFor(visit), topic, visit.game));
    },
  },
};
