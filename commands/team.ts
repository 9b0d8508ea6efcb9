import { type Command, type Handler, playerCommand, show } from '../src/discord/command.ts';
import { manageTeam, type TeamChange } from '../src/game/collection/team.ts';
import { teamScreen } from '../src/screens/collection/team.ts';

const change =
  (kind?: TeamChange['kind']): Handler =>
  (visit, { argument, values }) =>
    show(visit, manageTeam(visit, Number(argument), kind && { kind, ids: values }), teamScreen);

export const teamCommand: Command = {
  definition: playerCommand('team', 'Choose the five Pokémon who fight for you'),
  run: (visit) => show(visit, manageTeam(visit, 0), teamScreen),
  presses: {
    open: change(),
    page: change(),
    best: change('best'),
    add: change('add'),
    remove: change('remove'),
    lead: change('lead'),
  },
};
