import { TEAM_SIZE } from '../../engine/collection/pokemon.ts';
import type { Species } from '../../engine/species.ts';
import type { DraftView } from '../../game/battle/classic-battle.ts';
import { pageOf } from '../../game/collection/listing.ts';
import { english } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { button, type MenuOption, type Modal, menu, modal, row } from '../controls.ts';
import { COLOURS, speciesLabel, typeEmoji } from '../looks.ts';
import { pager } from '../navigation.ts';
import { lineup } from '../pictures.ts';
import type { Screen } from '../screen.ts';
import { dexNumber, lines, plain } from '../text.ts';

const MENU_SIZE = 25;

const matchup = ({ types: [type = 'No type'], strong }: Species, verb = 'strong against'): string =>
  strong ? `${type}, ${verb} ${strong}` : type;

/** At most a menu's worth of stretches, which together cover the whole pool. */
function stretches(pool: Species[], pages: number): MenuOption[] {
  const stride = Math.ceil(pages / MENU_SIZE);
  return Array.from({ length: Math.ceil(pages / stride) }, (_, at) => {
    const stretch = pool.slice(at * stride * MENU_SIZE, (at + 1) * stride * MENU_SIZE);
    const ends = [...stretch.slice(0, 1), ...stretch.slice(-1)];
    return {
      value: at * stride,
      label: ends.map(({ number }) => dexNumber(number)).join(' to '),
      description: ends.map(({ name }) => name).join(' to '),
    };
  });
}

export function draftScreen({ draft, team, pool }: DraftView, owner: string, page: number): Screen {
  const control = controlsOf('battle', owner, draft);
  const shown = pageOf(pool, page, MENU_SIZE, (one) => ({
    value: one.number,
    label: speciesLabel(english, one),
    description: matchup(one),
    emoji: typeEmoji(one.types[0]),
  }));
  const left = TEAM_SIZE - team.length;
  return {
    embed: {
      title: `⚔️ Draft your team: ${team.length} of ${TEAM_SIZE}`,
      description: lines(
        ...team.map(
          (one) =>
            `${typeEmoji(one.types[0])} \`${dexNumber(one.number)}\` **${plain(one.name)}** ${plain(matchup(one, 'beats'))}`,
        ),
        team.length === 0 &&
          'Pick any five species, caught or not. The CPU then draws five of the rest. A mix of types wins most often.',
      ),
      color: COLOURS.red,
      footer: { text: `Page ${shown.page + 1} of ${shown.pages} · Your own Pokémon are not at risk` },
    },
    ...(team.length > 0 && { picture: lineup(english, team) }),
    rows: [
      menu(control('pick', shown.page), `Pick ${left === 1 ? 'one more' : `up to ${left}`}…`, shown.items, {
        most: left,
      }),
      menu(control('jump'), 'Jump to numbers…', shown.pages > 2 ? stretches(pool, shown.pages) : []),
      row(...pager(english, shown, (to) => control('page', to)), button(control('ask-names'), 'Type names')),
      row(
        button(control('fill'), team.length === 0 ? 'Random team' : 'Fill the rest at random', {
          style: 'success',
          emoji: '🎲',
        }),
        team.length > 0 && button(control('undo', shown.page), 'Undo'),
      ),
    ],
  };
}

export function namesModal(owner: string, draft: { id: string; step: number }): Modal {
  const field = {
    id: 'names',
    label: 'Names or numbers, with commas between',
    placeholder: 'Pikachu, 7, Gengar',
    max_length: 200,
  };
  return modal(controlsOf('battle', owner, draft)('names'), 'Draft by name', field);
}
