import { MINUTE } from '../../engine/calendar.ts';
import { awaited, type Choice, type Duel, LEVELLED_CP, TIME_TO_CHOOSE } from '../../engine/duel/duel.ts';
import { head, toArray } from '../../engine/linked-list.ts';
import { otherSeat, pairOf, SEATS, type Seat } from '../../engine/meeting.ts';
import { rulesOfGyms } from '../../game/battle/gym.ts';
import type { DuelView } from '../../game/duel/duel.ts';
import { english } from '../../words/language.ts';
import { eventLine, fighterOption, healthLine, strengthField } from '../battle/fighters.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { allOf, door, figure } from '../legacy.ts';
import { COLOURS } from '../looks.ts';
import { faceoff } from '../pictures.ts';
import type { Row, Screen } from '../screen.ts';
import { clip, fromNow, lines, plain } from '../text.ts';

const MARKERS = ['🔵', '🔴'] as const;

const nameAt = (duel: Duel, seat: Seat): string => plain(duel.seats[seat].name);
const pairIn = ({ seats }: Duel): string => pairOf(seats[0].id, seats[1].id);
const isReplacing = ({ seats }: Duel): boolean => seats.some(({ mustReplace }) => mustReplace);
const frontAt = (duel: Duel, seat: Seat) => (duel.seats[seat].mustReplace ? undefined : head(duel.seats[seat].team));

function invitationScreen({ duel, live, invitation }: DuelView): Screen {
  if (!live) {
    const title = duel.state === 'invited' ? 'This challenge has expired' : 'The duel was called off';
    return {
      embed: { title, description: 'Use `/duel` to issue another.', color: COLOURS.grey },
      rows: [row(door('search', ''))],
    };
  }
  const control = controlsOf('duel', '', duel);
  const invited = duel.seats[1].id;
  return {
    content: `<@${invited}>, ${nameAt(duel, 0)} challenges you to a duel.`,
    ...(invitation && { ping: invited }),
    embed: {
      title: '🤺 Duel',
      description: lines(
        `Team against team, ${duel.levelled ? `with every Pokémon levelled to CP ${figure(LEVELLED_CP)}` : 'at their own CP'}. Only rating is at stake.`,
        `You both choose in secret, with ${TIME_TO_CHOOSE / MINUTE} minutes to answer each move.`,
        `The challenge expires ${fromNow(duel.deadline)}.`,
      ),
      color: COLOURS.red,
    },
    rows: [
      row(
        button(control('accept', pairIn(duel)), 'Accept', { style: 'success' }),
        button(control('decline', pairIn(duel)), 'Decline'),
      ),
    ],
  };
}

function swapMenu(duel: Duel, seat: Seat): Row {
  const { id, name, team, mustReplace } = duel.seats[seat];
  const foe = frontAt(duel, otherSeat(seat));
  const bench = awaited(duel).includes(seat) ? toArray(team).slice(mustReplace ? 0 : 1) : [];
  const options = bench.map((one) =>
    fighterOption(one, foe ? `hits for ${rulesOfGyms.hit(one, foe, 'player').damage}` : `CP ${one.cp}`),
  );
  return menu(
    controlsOf('duel', id, duel)('swap', pairIn(duel)),
    `${clip(name, 32)}: ${mustReplace ? 'choose your next' : 'swap instead'}…`,
    options,
  );
}

function controls(duel: Duel, quitter: Seat | undefined): Row[] {
  const [control, pair] = [controlsOf('duel', '', duel), pairIn(duel)];
  const asked = quitter !== undefined && controlsOf('duel', duel.seats[quitter].id, duel);
  const moves = row(
    !isReplacing(duel) && button(control('attack', pair), 'Attack', { style: 'primary' }),
    awaited(duel).length === 1 && button(control('claim', pair), 'Claim win'),
    button(control('quit', pair), 'Forfeit'),
  );
  const menus = SEATS.map((seat) => swapMenu(duel, seat));
  return [
    ...(isReplacing(duel) ? [...menus, moves] : [moves, ...menus]),
    // The question goes beside the other controls, not in their place, so that it cannot be used to stall.
    row(
      asked && button(asked('look', pair), 'Keep fighting'),
      asked && button(asked('yield', pair), 'Yes, forfeit', { style: 'danger' }),
    ),
  ];
}

function ending(duel: Duel): { title: string; description: string } {
  const { winner, state, rated } = duel;
  const loser = winner === null ? '' : nameAt(duel, otherSeat(winner));
  const ratings = SEATS.map((seat) => {
    const change = (rated?.change ?? 0) * (seat === 0 ? 1 : -1);
    return `${MARKERS[seat]} ${nameAt(duel, seat)}: rating ${figure(rated?.ratings[seat] ?? 0)} (${change < 0 ? '−' : '+'}${Math.abs(change)})`;
  });
  return {
    title: winner === null ? 'The duel is a draw' : `🏆 ${nameAt(duel, winner)} won the duel!`,
    description: lines(
      state === 'forfeit' && `${loser} forfeited.`,
      state === 'timeout' && `${loser} ran out of time.`,
      ...ratings,
      duel.earlierDuels.length > 1 && 'Rematches within a week are worth less.',
    ),
  };
}

export function duelScreen(view: DuelView, askingToForfeit = false): Screen {
  const { duel, live } = view;
  if (duel.state === 'invited' || duel.state === 'called-off') return invitationScreen(view);
  const fronts = SEATS.map((seat) => (live || seat === duel.winner ? frontAt(duel, seat) : undefined));
  const news = lines(...duel.news.map((event) => eventLine(event, `${nameAt(duel, event.seat)}'s`)));
  const fields = SEATS.map((seat) =>
    strengthField(`${MARKERS[seat]} ${nameAt(duel, seat)}`, toArray(duel.seats[seat].team)),
  );
  const picture = faceoff(english, fronts[0], fronts[1], duel.winner !== null);
  if (!live) {
    const { title, description } = ending(duel);
    const embed = {
      title,
      description: lines(duel.state === 'knockout' && news, '', description),
      color: COLOURS.gold,
    };
    return { above: { fields }, embed, picture, rows: [row(door('leaderboard', ''), door('team', ''))] };
  }
  const waiting = awaited(duel);
  const quitter = askingToForfeit ? view.seat : undefined;
  const description = lines(
    news,
    '',
    ...SEATS.map((seat) => fronts[seat] && healthLine(MARKERS[seat], fronts[seat])),
    '',
    ...SEATS.map((seat) => !isReplacing(duel) && !waiting.includes(seat) && `✅ ${nameAt(duel, seat)} has chosen.`),
    `⏳ Waiting for ${allOf(waiting.map((seat) => `**${nameAt(duel, seat)}**`))}${isReplacing(duel) ? ' to send out another' : ''}.`,
    waiting.length === 1 && `-# Without an answer, the win can be claimed ${fromNow(duel.deadline)}.`,
    quitter !== undefined && `\n🏳️ **${nameAt(duel, quitter)}, give up this duel?** It counts as a loss.`,
  );
  return {
    embed: { title: `🤺 Round ${duel.rounds + 1}`, description, color: COLOURS.red },
    above: { fields },
    picture,
    rows: controls(duel, quitter),
  };
}

/** Tells a duellist what the shared screen must not. */
export function duelAside({ duel, live, seat, stale }: DuelView, choice: Choice | undefined): Screen | undefined {
  if (!live || choice === undefined) return undefined;
  if (stale) return { content: 'The duel had moved on, so that press did not count. Choose again.' };
  if (typeof choice !== 'number' || duel.seats[seat].choice === null) return undefined;
  const fighter = toArray(duel.seats[seat].team).find(({ slot }) => slot === choice);
  return { content: `You will bring in **${plain(fighter?.name ?? '')}**. Your opponent cannot see that.` };
}
