import { type MenuOption, menu, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { lines, plain } from '../../../screens/text.ts';
import type { TrailView } from '../moves/view.ts';
import { daysOfFood, PACE, RATION } from '../rules/conditions.ts';
import { PACES, type Pace, RATIONS, type Rations } from '../rules/expedition.ts';
import { STARVATION } from '../rules/party.ts';
import { ILLNESS } from '../rules/travel.ts';
import { themeName } from '../theme-words.ts';
import { actionButton, backButton, controlOf, panelButton, paragraphs, smallPrint } from './parts.ts';
import { scenePicture } from './pictures.ts';
import { calendar, companionPerks, partyStatus, supplies } from './status.ts';

function paceOption({ sight }: TrailView, { t }: Reader, pace: Pace): MenuOption {
  const { time, risk, strain } = PACE[pace];
  const description = time < 1 ? t('trail.camp.faster', { saved: 1 - time, risk, strain }) : t('trail.camp.slowest');
  return { value: pace, label: t(`trail.camp.pace.${pace}`), description, chosen: pace === sight.pace };
}

function rationsOption({ sight }: TrailView, { t }: Reader, rations: Rations): MenuOption {
  const days = daysOfFood({ ...sight, rations });
  const description = t('trail.camp.foodLasts', { days, strain: RATION[rations].strain });
  return { value: rations, label: t(`trail.camp.rations.${rations}`), description, chosen: rations === sight.rations };
}

export function campScreen(view: TrailView, reader: Reader): Screen {
  const { t } = reader;
  const { name, miles } = view.sight.vehicle;
  const control = controlOf(view);
  const paces = PACES.map((pace) => paceOption(view, reader, pace));
  const rations = RATIONS.map((one) => rationsOption(view, reader, one));
  return {
    embed: {
      author: { name: calendar(view, reader) },
      title: t('trail.camp.title', {
        vehicle: name ? plain(name) : themeName(view.theme, reader, 'vehicle'),
        miles,
      }),
      color: COLOURS.blue,
      description: paragraphs(
        lines(partyStatus(view, reader), companionPerks(view, reader)),
        lines(supplies(view, reader), smallPrint(t('trail.camp.rules', { hunger: STARVATION, illness: ILLNESS }))),
      ),
    },
    picture: scenePicture(view, reader),
    rows: [
      menu(control('pace'), t('trail.camp.pace'), paces),
      menu(control('rations'), t('trail.camp.rations'), rations),
      row(
        backButton(view, reader),
        panelButton(view, 'map', t('trail.road.map')),
        panelButton(view, 'quit', t('trail.camp.giveUp')),
      ),
    ],
  };
}

/** Give up is in Camp's last row, so the red button is kept out of the last row here. */
export function quitScreen(view: TrailView, { t }: Reader): Screen {
  return {
    embed: { title: t('trail.quit.title'), color: COLOURS.red, description: t('trail.quit.text') },
    rows: [
      row(actionButton(view, { kind: 'quit' }, t('trail.quit.yes'), { style: 'danger' })),
      row(panelButton(view, 'road', t('trail.quit.no'), { style: 'primary' })),
    ],
  };
}
