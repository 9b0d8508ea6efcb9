// The forms of /caught and /pokemon. A refused one is offered again, with what was typed carried in the button's id.
import { NICKNAME_LENGTH } from '../../engine/pokemon.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, type Modal, modal } from '../controls.ts';
import { pageForm } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import { clip } from '../text.ts';
import { unpackBoxQuery } from './box-query.ts';

/** How much of each form's text fits in a control's id. */
const NICKNAME_KEPT = 2 * NICKNAME_LENGTH;
const PAGE_KEPT = 6;

export function nicknameForm({ id, t }: Reader, pokemonId: string, boxQuery: string, value: string): Modal {
  return modal(controlsOf('pokemon', id, { id: pokemonId })('name', boxQuery), t('pokemon.form.title'), {
    id: 'nickname',
    label: t('pokemon.form.label'),
    value,
    required: false,
    // An emoji counts as two here, and Discord refuses a form whose value is over its limit.
    max_length: Math.max(NICKNAME_LENGTH, value.length),
  });
}

export function retypeNicknameButton({ id, t }: Reader, pokemonId: string, typed: string): Button {
  const control = controlsOf('pokemon', id, { id: pokemonId });
  return button(control('retype', clip(typed, NICKNAME_KEPT)), t('collection.retype'), { emoji: '✏️' });
}

/** The box's query fills the control's argument, so the text goes in its activity, encoded to hold no colon. */
export function retypePageButton({ id, t }: Reader, boxQuery: string, typed: string): Button {
  const encoded = Buffer.from(clip(typed, PAGE_KEPT)).toString('base64url');
  return button(controlsOf('caught', id, { id: encoded })('ask-page', boxQuery), t('collection.retype'), {
    emoji: '✏️',
  });
}

/** It opens with the present page, or with the text that {@link retypePageButton} put in `activity`. */
export function boxPageForm(reader: Reader, boxQuery: string, activity: string): Modal {
  const id = controlsOf('caught', reader.id)('jump', boxQuery);
  if (activity === '') return pageForm(reader, id, unpackBoxQuery(boxQuery).page);
  return pageForm(reader, id, Buffer.from(activity, 'base64url').toString());
}
