import { NO_FILTER } from '../../engine/collection/filter.ts';
import { idOf } from '../../engine/species.ts';
import { fingerprintOf, TRANSFER_CANDY } from '../../engine/transfer/protection.ts';
import type { PokemonMenu, Question, Sent, SpeciesMenu, TransferView } from '../../game/transfer/transfer.ts';
import { candyName } from '../candy-name.ts';
import { packFilter } from '../collection/box-query.ts';
import { calledBy, pokemonLine, pokemonOption } from '../collection/pokemon-lines.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { COLOURS, speciesLabel } from '../looks.ts';
import { openButton, pageFooter, pager } from '../navigation.ts';
import { portrait } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';
import { packPokemonChoice, packTransferRequest } from './arguments.ts';
import { cancelButton, questionRows, questLine, recentButton, resultRows, undoNote } from './parts.ts';
import { recentScreen } from './undo.ts';

function speciesMenu({ choices }: SpeciesMenu, reader: Reader): Row {
  const { t } = reader;
  const options = choices.items.map((one) => ({
    value: idOf(one),
    label: speciesLabel(reader, one),
    description: t('transfer.menu.held', { count: one.count }),
    emoji: reader.typeEmoji(one.types[0]),
  }));
  return menu(controlsOf('transfer', reader.id)('species'), t('transfer.menu.speciesPlaceholder'), options);
}

function pokemonMenu({ choices }: PokemonMenu, reader: Reader): Row {
  const options = choices.items.map((one) => ({
    ...pokemonOption(reader, one),
    value: packPokemonChoice({ id: one.id, fingerprint: fingerprintOf(one) }),
  }));
  return menu(controlsOf('transfer', reader.id)('pick'), reader.t('transfer.menu.pokemonPlaceholder'), options);
}

function menuScreen(view: SpeciesMenu | PokemonMenu, reader: Reader): Screen {
  const { t } = reader;
  const control = controlsOf('transfer', reader.id);
  const isFirst = view.stage === 'species';
  const request = isFirst ? { species: null, cp: null } : { species: view.species?.toString() ?? null, cp: view.cp };
  const duplicates = control('bulk', packFilter({ ...NO_FILTER, marks: ['duplicates'] }));
  const otherWays = isFirst ? [recentButton(reader), button(duplicates, t('transfer.duplicatesButton'))] : [];
  const question = t(isFirst ? 'transfer.menu.whichSpecies' : 'transfer.menu.whichPokemon');
  return {
    embed: {
      title: t('transfer.menu.title'),
      description: lines(question, t('transfer.menu.pays', { count: TRANSFER_CANDY })),
      color: COLOURS.gold,
      footer: pageFooter(reader, view.choices),
    },
    rows: [
      isFirst ? speciesMenu(view, reader) : pokemonMenu(view, reader),
      row(...pager(reader, view.choices, (page) => control('page', packTransferRequest({ ...request, page })))),
      row(cancelButton(reader, view.transferred), ...otherWays),
    ],
  };
}

function questionScreen({ pokemon, protections, transferred }: Question, reader: Reader): Screen {
  const { t } = reader;
  const confirmId = controlsOf('transfer', reader.id, { id: pokemon.id })('send', fingerprintOf(pokemon, protections));
  return {
    embed: {
      title: t('transfer.question', { name: plain(calledBy(reader, pokemon)) }),
      description: lines(
        pokemonLine(reader, pokemon),
        ...protections.map((protection) => t(`transfer.warning.${protection}`)),
        t('transfer.wouldPay', { count: TRANSFER_CANDY, species: plain(candyName(reader, pokemon.species)) }),
        undoNote(reader),
      ),
      color: COLOURS.red,
    },
    picture: portrait(reader, 'posing', pokemon.species, pokemon.shiny),
    rows: questionRows(reader, transferred, confirmId, t('transfer.confirm')),
  };
}

function sentScreen(view: Sent, reader: Reader): Screen {
  const { t } = reader;
  const { pokemon } = view;
  const species = plain(candyName(reader, pokemon.species));
  return {
    embed: {
      title: t('transfer.sent', { name: plain(calledBy(reader, pokemon)) }),
      description: lines(
        t('shared.cp', { cp: pokemon.cp }),
        t('transfer.paid', { count: TRANSFER_CANDY, species, total: view.candies }),
        questLine(reader, view),
        undoNote(reader),
      ),
      color: reader.colourOf(pokemon.species),
    },
    rows: resultRows(reader, view, openButton(reader, 'transfer', { label: t('transfer.sendAnother') })),
  };
}

export function transferScreen(view: TransferView, reader: Reader): Screen {
  switch (view.stage) {
    case 'species':
    case 'pokemon':
      return menuScreen(view, reader);
    case 'confirm':
      return questionScreen(view, reader);
    case 'sent':
      return sentScreen(view, reader);
    case 'empty-box':
      return recentScreen(view.recent, reader, { boxIsEmpty: true });
  }
}
