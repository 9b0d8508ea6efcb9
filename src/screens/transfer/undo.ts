import { TRANSFERS_KEPT, UNDO_HOURS } from '../../engine/transfer/log.ts';
import type { CancelView, RecentTransfer, UndoView } from '../../game/transfer/undo.ts';
import { calledBy, pokemonLine, speciesList } from '../collection/pokemon-lines.ts';
import { controlsOf } from '../control-id.ts';
import { type MenuOption, menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import { portrait } from '../pictures.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';
import { onwardRow, recentButton } from './parts.ts';

function ageOf({ t }: Reader, minutes: number): string {
  if (minutes < 60) return t('transfer.recent.minutesAgo', { minutes });
  return t('transfer.recent.hoursAgo', { hours: Math.floor(minutes / 60) });
}

function recentOption(reader: Reader, { id, count, minutesAgo, strongest }: RecentTransfer): MenuOption {
  const { t } = reader;
  const { species, cp } = strongest;
  const name = calledBy(reader, strongest);
  return {
    value: id,
    label: count === 1 ? `${name} · ${t('shared.cp', { cp })}` : t('transfer.recent.many', { name, others: count - 1 }),
    description: ageOf(reader, minutesAgo),
    emoji: reader.typeEmoji(species.types[0]),
  };
}

export function recentScreen(recent: RecentTransfer[], reader: Reader, { boxIsEmpty = false } = {}): Screen {
  const { t } = reader;
  const options = recent.map((transfer) => recentOption(reader, transfer));
  return {
    embed: {
      title: t('transfer.recent.title'),
      description: lines(
        boxIsEmpty && t('transfer.recent.emptyBox'),
        t(recent.length > 0 ? 'transfer.recent.choose' : 'transfer.recent.none'),
        `-# ${t('transfer.recent.limits', { transfers: TRANSFERS_KEPT, hours: UNDO_HOURS })}`,
      ),
      color: COLOURS.blue,
    },
    rows: [
      menu(controlsOf('transfer', reader.id)('undo-chosen'), t('transfer.recent.placeholder'), options),
      boxIsEmpty ? onwardRow(reader) : row(openButton(reader, 'transfer'), homeButton(reader)),
    ],
  };
}

export function undoneScreen(view: UndoView, reader: Reader): Screen {
  const { t } = reader;
  const { pokemon, count, candyTaken } = view;
  const notes = lines(
    t('transfer.undone.candy', { count: candyTaken }),
    view.team && t(`transfer.undone.team.${view.team}`),
    view.leftQuestDebt && `-# ${t('transfer.undone.questDebt')}`,
  );
  const rows = [row(openButton(reader, 'caught'), recentButton(reader)), onwardRow(reader)];
  if (!pokemon) {
    const description = lines(notes, '', speciesList(reader, view.holdings));
    return { embed: { title: t('transfer.undone.many', { count }), description, color: COLOURS.grass }, rows };
  }
  return {
    embed: {
      title: t('transfer.undone.one', { name: plain(calledBy(reader, pokemon)) }),
      description: lines(pokemonLine(reader, pokemon), notes),
      color: reader.colourOf(pokemon.species),
    },
    picture: portrait(reader, 'posing', pokemon.species, pokemon.shiny),
    rows,
  };
}

export function cancelledScreen({ sent, returned }: CancelView, reader: Reader): Screen {
  const { t } = reader;
  return {
    content: lines(
      sent > 0 ? t('transfer.cancelledLate', { count: sent }) : t('transfer.cancelled'),
      returned > 0 && t('transfer.cancelledLateReturned', { count: returned }),
    ),
    rows: [row(openButton(reader, 'caught'), sent > returned && recentButton(reader)), onwardRow(reader)],
  };
}
