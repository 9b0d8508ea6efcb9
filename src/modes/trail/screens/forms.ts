import { entriesIn } from '../../../engine/player-text.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { type Field, type Modal, modal } from '../../../screens/controls.ts';
import type { Reader } from '../../../screens/reader.ts';
import { clip } from '../../../screens/text.ts';
import { EPITAPH_LENGTH, type Epitaph } from '../moves/epitaphs.ts';
import type { TrailView } from '../moves/view.ts';
import { type Deal, mostOf } from '../rules/depot.ts';
import type { Draft } from '../rules/expedition.ts';
import type { Good } from '../rules/goods.ts';
import { locationAt } from '../rules/map.ts';
import { NAME_LENGTH, type Names, travellerDefault, travellersOf } from '../rules/muster.ts';
import { goodName, themeName, themeText } from '../theme-words.ts';
import { controlOf } from './parts.ts';
import { defaultNameOf, rawName } from './words.ts';

const LONGEST_FORM_LABEL = 45;

type TypedNames = Extract<Draft, { form: 'names' }>;

export function amountForm(view: TrailView, reader: Reader, deal: Deal, good: Good): Modal {
  const { t } = reader;
  const { map, vehicle, draft } = view.sight;
  const { depot } = locationAt(map, vehicle.cell);
  const most = depot ? mostOf(vehicle, depot, deal, good) : 0;
  const title = t(`trail.form.title.${deal}`, { good: goodName(view.theme, reader, good) });
  return modal(controlOf(view)(deal, good), title, {
    id: 'quantity',
    label: clip(themeText(view.theme, reader, `howMany.${good}`, { most }), LONGEST_FORM_LABEL),
    value: draft?.form === deal && draft.good === good ? draft.quantity : undefined,
    max_length: 10,
  });
}

function presentNames(view: TrailView, reader: Reader): TypedNames {
  const { vehicle, draft } = view.sight;
  if (draft?.form === 'names') return draft;
  const leader = vehicle.party[0]?.name ?? '';
  const travellers = travellersOf(vehicle.party).map((member) => rawName(view, reader, member));
  return {
    form: 'names',
    vehicle: vehicle.name ?? '',
    // A Discord name can be too long for the field. A blank keeps it.
    leader: leader.length <= NAME_LENGTH ? leader : '',
    travellers: travellers.join(', '),
  };
}

export function namesForm(view: TrailView, reader: Reader): Modal {
  const { t } = reader;
  const names = presentNames(view, reader);
  const places = travellersOf(view.sight.vehicle.party).length;
  const optional = { required: false, max_length: NAME_LENGTH, placeholder: t('trail.form.blankKeeps') };
  const fields: Field[] = [
    { ...optional, id: 'vehicle', label: themeName(view.theme, reader, 'vehicle'), value: names.vehicle },
    { ...optional, id: 'leader', label: t('trail.form.leader'), value: names.leader },
  ];
  if (places > 0) {
    const label = t('trail.form.travellers', { places });
    fields.push({ ...optional, id: 'travellers', label, value: names.travellers, max_length: 150 });
  }
  return modal(controlOf(view)('names'), t('trail.form.names'), ...fields);
}

/** Reads a sent form. A default name that was left as it stood stays a default, so that it is still translated. */
export function namesIn(view: TrailView, reader: Reader, typed: TypedNames): Names {
  const listed = entriesIn(typed.travellers);
  const travellers = listed.map((name, place) => {
    const defaultName = defaultNameOf(view, reader, travellerDefault(view.sight, view.theme, place));
    return name === defaultName ? null : name;
  });
  return { vehicle: typed.vehicle, leader: typed.leader, travellers };
}

export function epitaphForm({ epitaph }: Epitaph, { id, t }: Reader, expeditionId: string): Modal {
  return modal(controlsOf('trail', id, { id: expeditionId })('epitaph'), t('trail.form.tombstone'), {
    id: 'epitaph',
    label: t('trail.form.epitaph'),
    value: epitaph ?? undefined,
    required: false,
    max_length: EPITAPH_LENGTH,
  });
}
