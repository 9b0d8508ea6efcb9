import { themeOf } from '../../content/trail.ts';
import { GOODS } from '../../engine/trail/goods.ts';
import { NAME_LENGTH } from '../../engine/trail/muster.ts';
import { EPITAPH_LENGTH } from '../../game/trail/tombstones.ts';
import { type Control, type ControlIds, controlsOf } from '../control-id.ts';
import { type Field, type Modal, modal } from '../controls.ts';
import { figure } from '../legacy.ts';
import type { VerbOf } from '../verbs.ts';

/** A form cannot be deferred, so it is made from the pressed button's id alone, and checked when it comes back. */
const sameStep = ({ owner, activity, step }: Control): ControlIds<VerbOf<'trail'>> =>
  controlsOf('trail', owner, { id: activity, step });

export function amountForm(pressed: Control): Modal {
  const [deal, chosen, most, theme = ''] = pressed.argument.split(',');
  const good = GOODS.find((one) => one === chosen) ?? 'food';
  const { label, many } = themeOf(theme).goods[good];
  const [verb, title] = deal === 'sell' ? (['sell', 'Sell'] as const) : (['buy', 'Buy'] as const);
  return modal(sameStep(pressed)(verb, good), `${title}: ${label}`, {
    id: 'quantity',
    label: `How many ${many}? Up to ${figure(Number(most))}`,
    max_length: 10,
  });
}

export function namesForm(pressed: Control): Modal {
  const [places = '0', theme = ''] = pressed.argument.split(',');
  const optional = { required: false, max_length: NAME_LENGTH, placeholder: 'Leave blank to keep' };
  const fields: Field[] = [
    { id: 'vehicle', label: `Your ${themeOf(theme).vehicle}`, ...optional },
    { id: 'leader', label: 'You', ...optional },
    { id: 'travellers', label: `Up to ${places} travellers, with commas between`, ...optional, max_length: 150 },
  ];
  return modal(sameStep(pressed)('names'), 'Name your party', ...fields.slice(0, places === '0' ? 2 : 3));
}

export function epitaphForm(pressed: Control): Modal {
  return modal(sameStep(pressed)('epitaph'), 'Your tombstone', {
    id: 'epitaph',
    label: 'Last words',
    max_length: EPITAPH_LENGTH,
  });
}
