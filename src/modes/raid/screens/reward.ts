import { guessRow, outcomeScreen, wildScreen } from '../../../screens/catching/wild.ts';
import { paymentLine } from '../../../screens/coins/payment.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { type Button, button, row } from '../../../screens/controls.ts';
import { homeButton, openButton } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { lines } from '../../../screens/text.ts';
import type { PrizeView } from '../moves/rewards.ts';

/** With no `raidId`, it collects the trainer's oldest reward. */
export function collectButton(reader: Reader, raidId = '', label = reader.t('raid.button.collect')): Button {
  return button(controlsOf('boss', reader.id, { id: raidId })('collect'), label, { style: 'success', emoji: '🎁' });
}

export function rewardsWaitingScreen(count: number, reader: Reader): Screen {
  return { content: reader.t('raid.rewardsWaiting', { count }), rows: [row(collectButton(reader))] };
}

export function prizeScreen({ raidId, payment, wild, species, outcome, waiting }: PrizeView, reader: Reader): Screen {
  const { t } = reader;
  if (!outcome) {
    return {
      ...wildScreen(reader, wild, species, lines(paymentLine(reader, payment), t('raid.prize.question'))),
      rows: [guessRow(wild, controlsOf('boss', reader.id, { id: raidId }))],
    };
  }
  const next = waiting > 0 ? collectButton(reader, '', t('raid.button.next')) : openButton(reader, 'raid');
  return { ...outcomeScreen(reader, wild, species, outcome), rows: [row(next, homeButton(reader))] };
}
