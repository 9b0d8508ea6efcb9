import { otherSeat, SEATS, type Seat } from '../../../engine/meeting.ts';
import { MARKERS } from '../../../screens/battle/fighters.ts';
import { fightPicture } from '../../../screens/battle/picture.ts';
import { row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import { homeButton, openButton } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Row, Screen } from '../../../screens/screen.ts';
import { lines, plain } from '../../../screens/text.ts';
import type { WalkoverView } from '../moves/duel.ts';
import type { Duel } from '../rules/duel.ts';
import { cornerAt, nameAt, newsOf } from './seats.ts';

function waysOn(reader: Reader): Row[] {
  return [row(openButton(reader, 'leaderboard'), homeButton(reader))];
}

function howItEnded(duel: Duel, reader: Reader): string {
  const { state, winner } = duel;
  if (winner === null || (state !== 'forfeit' && state !== 'timeout')) return newsOf(duel, reader);
  return reader.t(`duel.ending.${state}`, { name: nameAt(duel, otherSeat(winner)) });
}

function ratingLine(duel: Duel, seat: Seat, { t }: Reader): string | undefined {
  if (!duel.rated) return undefined;
  const { ratings, change: hostsChange } = duel.rated;
  // Subtracting from 0 never gives -0, which would be written with its sign.
  const change = seat === 0 ? hostsChange : 0 - hostsChange;
  return `${MARKERS[seat]} ${t('duel.rating', { name: nameAt(duel, seat), rating: ratings[seat], change })}`;
}

export function resultScreen(duel: Duel, reader: Reader): Screen {
  const { state, winner } = duel;
  const { t } = reader;
  if (state === 'invited' || state === 'called-off') {
    const title = t(state === 'invited' ? 'duel.expired' : 'duel.calledOff');
    return {
      embed: { title, description: t('duel.issueAnother'), color: COLOURS.grey },
      rows: [row(homeButton(reader))],
    };
  }
  return {
    embed: {
      title: winner === null ? t('duel.draw') : t('duel.won', { name: nameAt(duel, winner) }),
      description: lines(
        howItEnded(duel, reader),
        '',
        ...SEATS.map((seat) => ratingLine(duel, seat, reader)),
        duel.earlierDuels.length > 1 && t('duel.rematch'),
      ),
      color: COLOURS.gold,
    },
    picture: fightPicture(reader, cornerAt(duel, 0), cornerAt(duel, 1), winner !== null),
    rows: waysOn(reader),
  };
}

export function walkoverScreen({ walkover: { rating, change }, winnerName }: WalkoverView, reader: Reader): Screen {
  const { t } = reader;
  const name = plain(winnerName);
  return {
    embed: {
      title: t('duel.won', { name }),
      description: lines(t('duel.ending.walkover'), '', t('duel.rating', { name, rating, change })),
      color: COLOURS.gold,
    },
    rows: waysOn(reader),
  };
}
