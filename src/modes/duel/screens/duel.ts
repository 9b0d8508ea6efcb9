import { userMention } from 'discord.js';
import type { Fighter } from '../../../engine/battle/fighter.ts';
import { gymRules } from '../../../engine/battle/gym-rules.ts';
import { toArray } from '../../../engine/linked-list.ts';
import { otherSeat, SEATS, type Seat } from '../../../engine/meeting.ts';
import { fighterName, fighterOption, frontLine, MARKERS, teamField, typing } from '../../../screens/battle/fighters.ts';
import { fightPicture } from '../../../screens/battle/picture.ts';
import { button, menu, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Row, Screen } from '../../../screens/screen.ts';
import { bold, fromNow, lines, plain } from '../../../screens/text.ts';
import type { DuelView } from '../moves/duel.ts';
import { awaited, type Duel, isReplacing } from '../rules/duel.ts';
import { invitationScreen } from './invitation.ts';
import { resultScreen } from './result.ts';
import { cornerAt, duelControl, nameAt, newsOf, shortNameAt } from './seats.ts';

function swapMenu(duel: Duel, seat: Seat, reader: Reader): Row {
  if (!awaited(duel).includes(seat)) return row();
  const { t } = reader;
  const { mustReplace } = duel.seats[seat];
  const foe = cornerAt(duel, otherSeat(seat)).front;

  function describe(own: Fighter): string {
    const types = typing(reader, own);
    if (!foe) return types;
    const { damage } = gymRules(reader.setup.content.types.chart).hit(own, foe, 'player');
    return t('duel.option.hits', { types, dealt: damage });
  }

  const options = cornerAt(duel, seat).bench.map((own) => fighterOption(reader, own, describe(own)));
  const placeholder = t(mustReplace ? 'duel.replaceMenu' : 'duel.swapMenu', { name: shortNameAt(duel, seat) });
  return menu(duelControl(duel, 'swap', seat), placeholder, options);
}

function moveControls(duel: Duel, reader: Reader): Row[] {
  const { t } = reader;
  const waiting = awaited(duel);
  const claimLabel = t(waiting[0] === duel.absent ? 'duel.callOff' : 'duel.claim');
  const moves = row(
    !isReplacing(duel) && button(duelControl(duel, 'attack'), t('fight.attack'), { style: 'primary' }),
    button(duelControl(duel, 'teams'), t('fight.teams')),
    button(duelControl(duel, 'quit'), t('fight.forfeit')),
  );
  const claim = row(waiting.length === 1 && button(duelControl(duel, 'claim'), claimLabel));
  return [moves, ...SEATS.map((seat) => swapMenu(duel, seat, reader)), claim];
}

function forfeitControls(duel: Duel, seat: Seat, { t }: Reader): Row {
  return row(
    button(duelControl(duel, 'yield', seat), t('fight.confirmForfeit'), { style: 'danger' }),
    button(duelControl(duel, 'look', seat), t('fight.keepFighting')),
  );
}

function waitingLines(duel: Duel, { t, allOf }: Reader): string {
  const waiting = awaited(duel);
  const names = allOf(waiting.map((seat) => bold(shortNameAt(duel, seat))));
  const status = t(isReplacing(duel) ? 'duel.waitingToReplace' : 'duel.waiting', { names });
  const [late, alsoLate] = waiting;
  if (late === undefined || alsoLate !== undefined) return status;

  const when = fromNow(duel.deadline);
  const clock = t(late === duel.absent ? 'duel.absent' : 'duel.claimable', { when });
  const ready = plain(shortNameAt(duel, otherSeat(late)));
  return lines(!isReplacing(duel) && t('duel.chosen', { name: ready }), status, `-# ${clock}`);
}

function fightScreen({ duel, seat, callRival }: DuelView, reader: Reader, askingToForfeit: boolean): Screen {
  const { t } = reader;
  const fronts = SEATS.map((one) => {
    const { front } = cornerAt(duel, one);
    return front && frontLine(reader, MARKERS[one], front);
  });
  const parts = [
    askingToForfeit ? '' : newsOf(duel, reader),
    lines(...fronts),
    askingToForfeit ? t('duel.askForfeit', { name: plain(shortNameAt(duel, seat)) }) : waitingLines(duel, reader),
  ];
  const screen: Screen = {
    embed: {
      author: { name: t('duel.versus', { host: shortNameAt(duel, 0), invited: shortNameAt(duel, 1) }) },
      title: t('duel.round', { round: duel.rounds + 1 }),
      description: lines(...parts.filter((part) => part !== '')),
      color: COLOURS.red,
    },
    picture: fightPicture(reader, cornerAt(duel, 0), cornerAt(duel, 1)),
    // The question goes below the other controls, not in their place, so that it cannot be used to stall.
    rows: [...moveControls(duel, reader), askingToForfeit ? forfeitControls(duel, seat, reader) : row()],
  };
  if (!callRival) return screen;
  const rivalId = duel.seats[otherSeat(seat)].id;
  const content = t('duel.moved', { rival: userMention(rivalId), mover: plain(shortNameAt(duel, seat)) });
  return { ...screen, content, ping: rivalId };
}

export function duelScreen(view: DuelView, reader: Reader, askingToForfeit = false): Screen {
  if (!view.live) return resultScreen(view.duel, reader);
  if (view.duel.state === 'invited') return invitationScreen(view, reader);
  return fightScreen(view, reader, askingToForfeit);
}

export function duelTeamsScreen({ duel }: DuelView, reader: Reader): Screen {
  const fields = SEATS.map((seat) =>
    teamField(reader, `${MARKERS[seat]} ${nameAt(duel, seat)}`, toArray(duel.seats[seat].team)),
  );
  return { embed: { fields, color: COLOURS.red } };
}

/** Tells a duellist what the shared screen must not: why a press had no effect, or whom they have just chosen. */
export function duelAside({ duel, seat, note }: DuelView, reader: Reader, choseSwap = false): Screen | undefined {
  if (note) return { content: reader.t(`duel.note.${note}`) };
  const { team, choice } = duel.seats[seat];
  const incoming = toArray(team).find(({ slot }) => slot === choice);
  if (!choseSwap || !incoming || duel.state !== 'fighting') return undefined;
  return { content: reader.t('duel.willBringIn', { name: bold(fighterName(reader, incoming)) }) };
}
