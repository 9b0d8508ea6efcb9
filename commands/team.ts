import { type Answer, type Command, show } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { manageTeam, type TeamChange } from '../src/game/collection/team.ts';
import type { Visit } from '../src/game/game.ts';
import { teamScreen } from '../src/screens/collection/team.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

/** `page` is the page of the Pokémon that can be added. */
function team(visit: Visit, page: number, change?: TeamChange): Promise<Answer> {
  return show(visit, manageTeam(visit, page, change), teamScreen);
}

export const teamCommand: Command<VerbOf<'team'>> = {
  definition: playerCommand('team', 'team.command'),
  audience: 'look-up',
  run: (visit) => team(visit, 0),
  presses: {
    open: (visit) => team(visit, 0),
    page: (visit, { argument }) => team(visit, Number(argument)),
    best: (visit) => team(visit, 0, { kind: 'best' }),
    add: (visit, { argument, values }) => team(visit, Number(argument), { kind: 'add', ids: values }),
    remove: (visit, { values }) => team(visit, 0, { kind: 'remove', ids: values }),
    lead: (visit, { values }) => team(visit, 0, { kind: 'lead', ids: values }),
  },
};
