import { TEAM_SIZE } from '../../engine/pokemon.ts';
import type { Species } from '../../engine/species.ts';
import type { DraftView } from '../../game/battle/draft.ts';
import { MOST_CHOICES } from '../../game/choices.ts';
import { mapPage, pageOf } from '../../game/paging.ts';
import { controlsOf } from '../control-id.ts';
import { button, type MenuOption, type Modal, menu, modal, row } from '../controls.ts';
import { COLOURS, speciesLabel, typeNames } from '../looks.ts';
import { pager } from '../navigation.ts';
import { asFigure, lineup } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import { refusalScreen } from '../refusals.ts';
import type { Screen } from '../screen.ts';
import { bold, dexNumber, lines, plain } from '../text.ts';
import { typedTeam } from './suggestions.ts';
import { typeCycleButton } from './type-cycle.ts';

function matchup(reader: Reader, { types, strong }: Species): string {
  const type = typeNames(reader, { types: types.slice(0, 1) });
  return strong ? reader.t('fight.beats', { type, beaten: reader.typeName(strong) }) : type;
}

function memberLine(reader: Reader, species: Species): string {
  const label = `\`${dexNumber(species.number)}\` ${bold(reader.speciesName(species))}`;
  return `${reader.typeEmoji(species.types[0])} ${label} ${plain(matchup(reader, species))}`;
}

/** At most a menu's worth of ranges, which together cover the whole pool. Each leads to its first page. */
function ranges({ t, speciesName }: Reader, pool: Species[], pages: number): MenuOption[] {
  const pagesInRange = Math.ceil(pages / MOST_CHOICES);
  const options: MenuOption[] = [];
  for (let page = 0; page < pages; page += pagesInRange) {
    const range = pool.slice(page * MOST_CHOICES, (page + pagesInRange) * MOST_CHOICES);
    const first = range[0];
    const last = range.at(-1);
    if (!first || !last) continue;
    options.push({
      value: page,
      label: t('battle.draft.range', { first: dexNumber(first.number), last: dexNumber(last.number) }),
      description: t('battle.draft.range', { first: speciesName(first), last: speciesName(last) }),
    });
  }
  return options;
}

function description({ draft, team, prizes, stale, problem }: DraftView, reader: Reader): string {
  const { t } = reader;
  return lines(
    team.length === 0 && t('battle.draft.intro', prizes),
    ...team.map((species) => memberLine(reader, species)),
    '',
    draft.deal === 'random' && t('battle.draft.random'),
    stale && t('fight.note.stale'),
    problem && t('battle.draft.problem', { problem: refusalScreen(problem, reader).content ?? '' }),
  );
}

export function draftScreen(view: DraftView, reader: Reader, page: number): Screen {
  const { draft, team, pool } = view;
  const { t } = reader;
  const control = controlsOf('battle', reader.id, draft);
  const shown = mapPage(pageOf(pool, page, MOST_CHOICES), (species) => ({
    value: species.number,
    label: speciesLabel(reader, species),
    description: matchup(reader, species),
    emoji: reader.typeEmoji(species.types[0]),
  }));
  const left = TEAM_SIZE - team.length;
  const hasPicks = team.length > 0;
  const figures = team.map((species) => asFigure(reader, species));
  return {
    embed: {
      title: t('battle.draft.title', { count: team.length, size: TEAM_SIZE }),
      description: description(view, reader),
      color: COLOURS.red,
      footer: { text: t('battle.draft.footer', { page: shown.page + 1, pages: shown.pages }) },
    },
    picture: hasPicks && !view.problem ? lineup(reader, figures) : undefined,
    rows: [
      menu(control('pick', shown.page), t('battle.draft.pickMenu', { left }), shown.items, { most: left }),
      menu(control('jump'), t('battle.draft.jumpMenu'), shown.pages > 2 ? ranges(reader, pool, shown.pages) : []),
      row(...pager(reader, shown, (to) => control('page', to))),
      row(button(control('ask-names'), t('battle.draft.typeNames')), typeCycleButton(reader)),
      row(
        button(control('fill'), t(hasPicks ? 'battle.draft.fill' : 'battle.draft.randomTeam'), {
          style: 'success',
          emoji: '🎲',
        }),
        hasPicks && button(control('undo', shown.page), t('battle.draft.undo')),
      ),
    ],
  };
}

/** It opens with the team so far, or with what was last typed and refused. */
export function namesForm({ draft, team }: DraftView, reader: Reader): Modal {
  const { t } = reader;
  return modal(controlsOf('battle', reader.id, draft)('set-names'), t('battle.form.title'), {
    id: 'names',
    label: t('battle.form.label'),
    placeholder: t('battle.form.example'),
    value: draft.refusedText ?? typedTeam(reader, team),
    max_length: 200,
  });
}
