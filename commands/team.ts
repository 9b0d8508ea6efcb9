import type { Command, Handler } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { manageTeam, type TeamChange } from '../src/game/collection/team.ts';
import { teamScreen } from '../src/screens/collection/team.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

const change =
  (kind?: TeamChange['kind']): Handler =>
  (visit, { argument, values }) =>
    legacyShow(visit, manageTeam(visit, Number(argument), kind && { kind, ids: values }), teamScreen);

export const teamCommand: Command<VerbOf<'team'>> = {
  definition: legacyCommand('team', 'Choose the five Pokémon who fight for you'),
  run: (visit) => legacyShow(visit, manageTeam(visit, 0), teamScreen),
  presses: {
    open: change(),
    page: change(),
    best: change('best'),
    add: change('add'),
    remove: change('remove'),
    lead: change('lead'),
  },
};
