// Evolving everything that adds a species: the preview and the result.

import type { EvolutionsPreview, EvolutionsResult, PlannedEvolution } from '../../game/growth/evolutions.ts';
import { diplomaButton, finishedLine } from '../catching/finished-regions.ts';
import { evolutionsButton } from '../collection/box.ts';
import { calledBy, isCrowded, marksOf, pokemonLines, shortName } from '../collection/pokemon-lines.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton, pageFooter, pager } from '../navigation.ts';
import { asFigure, lineup } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, lines, plain } from '../text.ts';

const PICTURED = 5;

export function openedRegionsLine({ t, allOf, regionName }: Reader, regions: readonly string[]): string | undefined {
  if (regions.length === 0) return undefined;
  const names = allOf(regions.map((region) => bold(regionName(region))));
  return t('evolutions.regionsOpen', { regions: names, count: regions.length });
}

function plannedLine(reader: Reader, { pokemon, into, cp, cost }: PlannedEvolution, nameOf: typeof calledBy): string {
  return lines(
    `${plain(nameOf(reader, pokemon))}${marksOf(pokemon)} → ${bold(reader.speciesName(into))}`,
    `-# ${reader.t('evolutions.terms', { before: pokemon.cp, after: cp, cost })}`,
  );
}

function previewScreen({ evolutions, cost, digest, outdated }: EvolutionsPreview, reader: Reader): Screen {
  const { t } = reader;
  const { total: count } = evolutions;
  const control = controlsOf('caught', reader.id, { id: digest });
  const nameOf = isCrowded(evolutions.items.map(({ pokemon }) => pokemon)) ? shortName : calledBy;
  return {
    embed: {
      title: t('evolutions.question', { count, cost }),
      description: lines(
        outdated ? t('evolutions.outdated') : t('evolutions.explanation'),
        '',
        ...evolutions.items.map((evolution) => plannedLine(reader, evolution, nameOf)),
      ),
      color: COLOURS.gold,
      footer: pageFooter(reader, evolutions),
    },
    rows: [
      row(...pager(reader, evolutions, (to) => control('evolutions', to))),
      row(
        button(control('evolve-all'), t('evolutions.confirm', { count }), { emoji: '🧬', style: 'success' }),
        openButton(reader, 'caught'),
      ),
    ],
  };
}

function resultScreen(result: EvolutionsResult, reader: Reader): Screen {
  const { evolved, cost, openedRegions, questDone, finished, more } = result;
  const { t } = reader;
  const unlisted = evolved.total - evolved.items.length;
  const pictured = evolved.items.slice(0, PICTURED).map(({ species, shiny }) => asFigure(reader, species, shiny));
  return {
    embed: {
      title: t('evolutions.done', { count: evolved.total }),
      description: lines(
        t('evolutions.added', { count: evolved.total, cost }),
        openedRegionsLine(reader, openedRegions),
        questDone && t('shared.questDone'),
        finishedLine(reader, finished),
        '',
        ...pokemonLines(reader, evolved.items),
        unlisted > 0 && t('evolutions.others', { count: unlisted }),
      ),
      color: COLOURS.gold,
    },
    picture: lineup(reader, pictured),
    rows: [
      row(openButton(reader, 'caught'), evolutionsButton(reader, more)),
      row(
        openButton(reader, 'search', { style: 'success' }),
        homeButton(reader),
        diplomaButton(reader, finished[0]?.region),
      ),
    ],
  };
}

export function evolutionsScreen(view: EvolutionsPreview | EvolutionsResult, reader: Reader): Screen {
  return view.stage === 'preview' ? previewScreen(view, reader) : resultScreen(view, reader);
}
