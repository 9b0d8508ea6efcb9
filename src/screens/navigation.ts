// The controls that lead from one screen to another.

import type { Area } from '../game/game.ts';
import type { Page } from '../game/paging.ts';
import type { PlainKey } from '../words/keys.ts';
import type { Language } from '../words/language.ts';
import { controlsOf } from './control-id.ts';
import { type Button, type ButtonLook, button, type Modal, modal } from './controls.ts';
import type { Reader } from './reader.ts';
import type { FeatureName } from './verbs.ts';

const EMOJI: Partial<Record<Destination, string>> = {
  search: '🌿',
  pokedex: '📕',
  track: '🐾',
  caught: '🎒',
  transfer: '🍬',
  battle: '⚔️',
  team: '👥',
  gym: '🏟️',
  profile: '🏠',
  leaderboard: '🏆',
};

type NameIn<Key> = Key extends `shared.open.${infer Name}` ? Name : never;

/** A command whose first screen a button can open. Its label is the message `shared.open.<name>`. */
export type Destination = NameIn<PlainKey> & FeatureName;

export interface HasEntrance extends Area {
  /** Gives a mode a button under More…, where its first line of help describes it. */
  entrance?: { to: Destination; emoji: string };
}

function emojiOf({ setup }: Reader, destination: Destination): string | undefined {
  const areas: readonly HasEntrance[] = setup.areas;
  return EMOJI[destination] ?? areas.find(({ entrance }) => entrance?.to === destination)?.entrance?.emoji;
}

/** Opens a command's first screen. For a reader with no id it opens in a new message, for whoever presses it. */
export function openButton(
  reader: Reader,
  destination: Destination,
  { label = reader.t(`shared.open.${destination}`), ...look }: ButtonLook & { label?: string } = {},
): Button {
  return button(controlsOf(destination, reader.id)('open'), label, { emoji: emojiOf(reader, destination), ...look });
}

/** Every result has one, so that any mode is three presses away. */
export function homeButton(reader: Reader): Button {
  return openButton(reader, 'profile');
}

const PAGE_ARROWS = { back: '◀️', next: '▶️' };

/** These arrows are kept for buttons that turn a page, which the guard against double taps knows by them. */
export function isPageArrow(emoji: string | undefined): boolean {
  return emoji === PAGE_ARROWS.back || emoji === PAGE_ARROWS.next;
}

/** Back and Next, when there is more than one page. `idOf` is given the page that a button leads to. */
export function pager(
  { t }: Language,
  { page, pages }: { page: number; pages: number },
  idOf: (page: number) => string,
): Button[] {
  if (pages < 2) return [];
  return [
    button(idOf(page - 1), t('shared.previousPage'), { emoji: PAGE_ARROWS.back, disabled: page === 0 }),
    button(idOf(page + 1), t('shared.nextPage'), { emoji: PAGE_ARROWS.next, disabled: page === pages - 1 }),
  ];
}

/** Asks for a page number, in the field `page`. `page` is the present one, counted from 0, or text to correct. */
export function pageForm({ t }: Language, id: string, page: number | string): Modal {
  const value = typeof page === 'string' ? page : String(page + 1);
  const field = { id: 'page', label: t('shared.pageFormLabel'), value, max_length: 6 };
  return modal(id, t('shared.pageFormTitle'), field);
}

/** Says which page it is, when there is more than one. */
export function pageFooter(
  { t }: Language,
  { page, pages }: Omit<Page<unknown>, 'items'>,
): { text: string } | undefined {
  return pages > 1 ? { text: t('shared.page', { page: page + 1, pages }) } : undefined;
}

/** It lets somebody find the button on a screen that they cannot read. */
export const GLOBE = '🌐';

/** A game that speaks one language has none. */
export function languageButton({ t, setup }: Reader, id: string): Button | false {
  return setup.content.words.languages.length > 1 && button(id, t('language.open'), { emoji: GLOBE });
}
