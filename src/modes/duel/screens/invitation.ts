import { userMention } from 'discord.js';
import { MINUTE } from '../../../engine/calendar.ts';
import { otherSeat } from '../../../engine/meeting.ts';
import { button, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { fromNow, lines } from '../../../screens/text.ts';
import type { DuelView } from '../moves/duel.ts';
import { LEVELLED_CP, TIME_TO_CHOOSE } from '../rules/duel.ts';
import { duelControl, nameAt } from './seats.ts';

export function invitationScreen({ duel, seat, callRival }: DuelView, { t }: Reader): Screen {
  return {
    content: t('duel.challenge', { invited: userMention(duel.seats[1].id), host: nameAt(duel, 0) }),
    ping: callRival ? duel.seats[otherSeat(seat)].id : undefined,
    embed: {
      title: t('duel.title'),
      description: lines(
        duel.levelled ? t('duel.terms.levelled', { cp: LEVELLED_CP }) : t('duel.terms.ownCp'),
        t('duel.terms.clock', { minutes: TIME_TO_CHOOSE / MINUTE }),
        t('duel.expires', { when: fromNow(duel.deadline) }),
      ),
      color: COLOURS.red,
    },
    rows: [
      row(
        button(duelControl(duel, 'accept'), t('duel.accept'), { style: 'success' }),
        button(duelControl(duel, 'decline'), t('duel.decline')),
      ),
    ],
  };
}
