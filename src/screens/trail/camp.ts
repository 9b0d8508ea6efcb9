import { daysOfFood, PACE, RATION } from '../../engine/trail/conditions.ts';
import type { Pace, Rations } from '../../engine/trail/expedition.ts';
import { STARVATION } from '../../engine/trail/party.ts';
import { ILLNESS } from '../../engine/trail/travel.ts';
import type { TrailView } from '../../game/trail/view.ts';
import { type MenuOption, menu, row } from '../controls.ts';
import { figure } from '../legacy.ts';
import { COLOURS } from '../looks.ts';
import type { Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';
import { controlOf, moveButton, panelButton, paragraphs } from './parts.ts';
import { scenePicture } from './pictures.ts';
import { calendar, helpers, partyStatus, supplies } from './status.ts';
import { capital, days, percent } from './words.ts';

const wear = (strain: number): string => (strain > 0 ? `about −${strain} health a move` : 'no strain');

function paceOption({ sight }: TrailView, pace: Pace): MenuOption {
  const { time, risk, strain } = PACE[pace];
  const description =
    time < 1 ? `${percent(1 - time)} fewer days, +${percent(risk)} risk, ${wear(strain)}` : 'Slowest and safest';
  return { value: pace, label: `${capital(pace)} pace`, description, chosen: pace === sight.pace };
}

function rationsOption({ sight }: TrailView, rations: Rations): MenuOption {
  const description = `Food lasts ${days(daysOfFood({ ...sight, rations }))}, ${wear(RATION[rations].strain)}`;
  return { value: rations, label: `${capital(rations)} rations`, description, chosen: rations === sight.rations };
}

export function campScreen(view: TrailView): Screen {
  const { sight, moves } = view;
  const { name, type, party, miles } = sight.vehicle;
  const control = controlOf(view);
  return {
    embed: {
      author: { name: calendar(sight) },
      title: `⛺ ${name ? plain(name) : `Your ${type}`}, ${figure(miles)} miles out`,
      color: COLOURS.blue,
      description: paragraphs(
        lines(partyStatus(party), helpers(party)),
        supplies(view, true),
        `-# Each move, hunger costs ${STARVATION} health and illness ${ILLNESS}. Cold 🥶, heat 🥵 and rough land wear everyone down. Rest or medicine cures illness.`,
      ),
    },
    picture: scenePicture(view),
    rows: [
      menu(
        control('pace'),
        'Pace',
        moves.flatMap((move) => (move.kind === 'pace' ? paceOption(view, move.choice) : [])),
      ),
      menu(
        control('rations'),
        'Rations',
        moves.flatMap((move) => (move.kind === 'rations' ? rationsOption(view, move.choice) : [])),
      ),
      row(panelButton(view, 'road', 'Back', { style: 'primary', emoji: '🧭' }), panelButton(view, 'quit', 'Give up')),
    ],
  };
}

export function quitScreen(view: TrailView): Screen {
  return {
    embed: {
      title: 'Give up and turn back?',
      color: COLOURS.red,
      description:
        'The expedition ends here, and scores only its distance. To take a break, just leave: it is saved, and `/trail` resumes it.',
    },
    rows: [
      row(
        panelButton(view, 'road', 'Keep going', { style: 'primary' }),
        moveButton(view, { kind: 'quit' }, 'Yes, give up', { style: 'danger' }),
      ),
    ],
  };
}
