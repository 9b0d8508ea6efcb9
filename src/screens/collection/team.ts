import { TEAM_SIZE } from '../../engine/collection/pokemon.ts';
import type { TeamView } from '../../game/collection/team.ts';
import { english } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { door } from '../legacy.ts';
import { COLOURS } from '../looks.ts';
import { pager } from '../navigation.ts';
import { lineup } from '../pictures.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { pokemonLine, pokemonOption } from './pokemon-lines.ts';

export function teamScreen({ members, candidates }: TeamView, owner: string): Screen {
  const control = controlsOf('team', owner);
  const room = TEAM_SIZE - members.length;
  const options = members.map((one) => pokemonOption(english, one));
  return {
    embed: {
      title: `👥 Your team: ${members.length} of ${TEAM_SIZE}`,
      description:
        lines(...members.map((member) => pokemonLine(english, { ...member, onTeam: false }))) ||
        'Press **Best team**, or pick your own below. Until you do, your five strongest fight for you.',
      color: COLOURS.blue,
      footer: { text: 'Your team fights in gyms and duels, and rides the trail. The first one leads.' },
    },
    ...(members.length > 0 && {
      picture: lineup(
        english,
        members.map(({ species, shiny }) => ({ ...species, shiny })),
      ),
    }),
    rows: [
      menu(
        control('add', candidates.page),
        'Add to the team…',
        room > 0 ? candidates.items.map((one) => pokemonOption(english, one)) : [],
        {
          most: room,
        },
      ),
      row(...(room > 0 ? pager(english, candidates, (page) => control('page', page)) : [])),
      menu(control('remove'), 'Take off the team…', options, { most: TEAM_SIZE }),
      menu(control('lead'), 'Choose who leads…', options.slice(1)),
      row(
        button(control('best'), 'Best team', { style: members.length > 0 ? 'plain' : 'success', emoji: '💪' }),
        door('gym', owner, { style: members.length > 0 ? 'success' : 'plain' }),
      ),
    ],
  };
}
