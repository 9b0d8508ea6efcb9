import { TEAM_SIZE } from '../../engine/pokemon.ts';
import type { TeamView } from '../../game/collection/team.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton, pager } from '../navigation.ts';
import { lineup } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { pokemonLines, pokemonOption } from './pokemon-lines.ts';

/** Until a team is chosen, the first picks start a new one, so all its places are open. */
function addingRows({ members, chosen, candidates }: TeamView, reader: Reader): Row[] {
  const room = chosen ? TEAM_SIZE - members.length : TEAM_SIZE;
  if (room === 0) return [];
  const control = controlsOf('team', reader.id);
  const options = candidates.items.map((pokemon) => pokemonOption(reader, pokemon));
  return [
    menu(control('add', candidates.page), reader.t(chosen ? 'team.addMenu' : 'team.pickMenu'), options, { most: room }),
    row(...pager(reader, candidates, (page) => control('page', page))),
  ];
}

export function teamScreen(view: TeamView, reader: Reader): Screen {
  const { t } = reader;
  const { chosen, note } = view;
  const control = controlsOf('team', reader.id);
  const members = view.members.map((member) => ({ ...member, onTeam: false }));
  const options = members.map((member) => pokemonOption(reader, member));
  return {
    embed: {
      title: t('team.title', { count: members.length, most: TEAM_SIZE }),
      description: lines(
        note && t(`team.note.${note}`),
        ...pokemonLines(reader, members),
        `-# ${t(chosen ? 'team.chosen' : 'team.strongest')}`,
      ),
      color: COLOURS.blue,
      footer: { text: t('team.footer') },
    },
    picture: lineup(
      reader,
      members.map(({ species, shiny }) => ({ ...species, name: reader.speciesName(species), shiny })),
    ),
    rows: [
      ...addingRows(view, reader),
      menu(control('remove'), t('team.removeMenu'), options, { most: TEAM_SIZE }),
      menu(control('lead'), t('team.leadMenu'), options.slice(1)),
      row(
        button(control('best'), t('team.best'), { emoji: '💪' }),
        openButton(reader, 'gym', { style: 'success' }),
        homeButton(reader),
      ),
    ],
  };
}
