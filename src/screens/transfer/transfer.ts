import { NO_FILTER } from '../../engine/collection/filter.ts';
import { idOf } from '../../engine/species.ts';
import { fingerprintOf, TRANSFER_CANDY } from '../../engine/transfer/protection.ts';
import type { PokemonMenu, Question, Sent, SpeciesMenu, TransferView } from '../../game/transfer/transfer.ts';
import { candyName } from '../candy-name.ts';
import { packFilter } from '../collection/box-query.ts';
import { calledBy, pokemonLine, pokemonOption } from '../collection/pokemon-lines.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, menu, row } from '../controls.ts';
import { COLOURS, speciesLabel } from '../looks.ts';
import { openButton, pager } from '../navigation.ts';
import { portrait } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';
import { packPokemonChoice, packTransferRequest } from './arguments.ts';
import { cancelButton, questionRows, questLine, recentButton, resultRows, undoNote } from './parts.ts';
import { recentScreen } from './undo.ts';

function duplicatesButton({ id, t }: Reader): Button {
  const duplicates = packFilter({ ...NO_FILTER, marks: ['duplicates'] });
  return button(controlsOf('transfer', id)('bulk', duplicates), t('transfer.duplicatesButton'));
}

function menuEmbed(
  { t }: Reader,
  question: string,
  { choices }: SpeciesMenu | PokemonMenu,
): NonNullable<Screen['embed']> {
  const { page, pages } = choices;
  return {
    title: t('transfer.menu.title'),
    description: lines(question, t('transfer.menu.pays', { count: TRANSFER_CANDY })),
    color: COLOURS.gold,
    ...(pages > 1 && { footer: { text: t('shared.page', { page: page + 1, pages }) } }),
  };
}

function pagerRow(
  reader: Reader,
  { choices }: SpeciesMenu | PokemonMenu,
  species: string | null,
  cp: number | null,
): Row {
  const control = controlsOf('transfer', reader.id);
  return row(...pager(reader, choices, (page) => control('page', packTransferRequest({ page, species, cp }))));
}

function speciesMenuScreen(view: SpeciesMenu, reader: Reader): Screen {
  const { t } = reader;
  const options = view.choices.items.map((one) => ({
    value: idOf(one),
    label: speciesLabel(reader, one),
    description: t('transfer.menu.held', { count: one.count }),
    emoji: reader.typeEmoji(one.types[0]),
  }));
  return {
    embed: menuEmbed(reader, t('transfer.menu.whichSpecies'), view),
    rows: [
      menu(controlsOf('transfer', reader.id)('species'), t('transfer.menu.speciesPlaceholder'), options),
      pagerRow(reader, view, null, null),
      row(cancelButton(reader, view.transferred), recentButton(reader), duplicatesButton(reader)),
    ],
  };
}

function pokemonMenuScreen(view: PokemonMenu, reader: Reader): Screen {
  const { t } = reader;
  const options = view.choices.items.map((one) => ({
    ...pokemonOption(reader, one),
    value: packPokemonChoice({ id: one.id, fingerprint: fingerprintOf(one) }),
  }));
  const species = view.species === null ? null : String(view.species);
  return {
    embed: menuEmbed(reader, t('transfer.menu.whichPokemon'), view),
    rows: [
      menu(controlsOf('transfer', reader.id)('pick'), t('transfer.menu.pokemonPlaceholder'), options),
      pagerRow(reader, view, species, view.cp),
      row(cancelButton(reader, view.transferred)),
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
      return speciesMenuScreen(view, reader);
    case 'pokemon':
      return pokemonMenuScreen(view, reader);
    case 'confirm':
      return questionScreen(view, reader);
    case 'sent':
      return sentScreen(view, reader);
    case 'empty-box':
      return recentScreen(view.recent, reader, { boxIsEmpty: true });
  }
}
