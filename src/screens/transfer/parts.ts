// What the screens of single and bulk transfers share.
import { UNDO_HOURS } from '../../engine/transfer/log.ts';
import type { Receipt } from '../../game/transfer/send.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, row } from '../controls.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row } from '../screen.ts';

export function cancelButton({ id, t }: Reader, transferred: number): Button {
  return button(controlsOf('transfer', id)('cancel', transferred), t('shared.cancel'));
}

/** Opens the list of transfers that can be undone. */
export function recentButton({ id, t }: Reader): Button {
  return button(controlsOf('transfer', id)('recent'), t('transfer.recentButton'));
}

/** The buttons that open a question are at the right of a last row, so the red one is at the left of the row above. */
export function questionRows(reader: Reader, transferred: number, confirmId: string, label: string): Row[] {
  return [row(button(confirmId, label, { style: 'danger' })), row(cancelButton(reader, transferred))];
}

export function onwardRow(reader: Reader): Row {
  return row(openButton(reader, 'search', { style: 'success' }), homeButton(reader));
}

/** `next` is the likeliest way on, and is drawn beside Undo. */
export function resultRows(reader: Reader, { transferId }: Receipt, next: Button): Row[] {
  const undoId = controlsOf('transfer', reader.id, { id: transferId })('undo');
  return [row(button(undoId, reader.t('transfer.undoButton'), { emoji: '↩️' }), next), onwardRow(reader)];
}

export function undoNote({ t }: Reader): string {
  return `-# ${t('transfer.undoNote', { hours: UNDO_HOURS })}`;
}

export function questLine({ t }: Reader, { quest }: Receipt): string | null {
  if (quest === 'done') return t('shared.questDone');
  if (quest === 'withheld') return t('transfer.questWithheld');
  return null;
}
