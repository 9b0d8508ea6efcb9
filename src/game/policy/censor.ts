import { wholeNumberIn } from '../../engine/player-text.ts';
import { censored } from '../../engine/policy/censor.ts';
import { kindsOf } from '../../store/kinds.ts';
import type { Setup, Visit } from '../game.ts';
import { perGame } from '../per-game.ts';
import { isMarked } from './moderation.ts';
import { wordFinder } from './word-filter.ts';

/** The fields of the forms in which a player names something. */
const NAMING_FIELDS = ['nickname', 'vehicle', 'leader', 'travellers', 'epitaph'];

const declaredText = perGame(({ areas }: Setup) => [
  ...new Set(kindsOf(areas).flatMap(({ playerText }) => playerText)),
]);

/** The view with nothing in it that a player typed. */
export function withoutPlayerText<View>(setup: Setup, view: View): View {
  return censored(view, { declared: declaredText(setup), isFiltered: () => true, isHidden: () => false }, []);
}

/** The view as the visit's server allows it to be shown. `authors` are the trainers whose records it was made from. */
export function asShownHere<View>(visit: Visit, view: View, authors: Iterable<string>): View {
  const { words = [], hidden = [], filterIsLost } = visit.moderation ?? {};
  if (words.length === 0 && hidden.length === 0 && !filterIsLost) return view;
  const isFiltered = filterIsLost ? () => true : wordFinder(words);
  const declared = declaredText(visit.game);
  const rules = { declared, isFiltered, isHidden: (id: string) => isMarked(visit, 'hidden', id) };
  return censored(view, rules, [...authors]);
}

/** Whether a form holds a word that the server filters. An amount or a price is never one. */
export function holdsFilteredWord({ moderation }: Visit, fields: Record<string, string>): boolean {
  const texts = Object.values(fields).filter((text) => wholeNumberIn(text) === undefined);
  return texts.length > 0 && texts.some(wordFinder(moderation?.words ?? []));
}

/** Whether a form gives a name that the server will not show, because of who gave it or because its filter is lost. */
export function namesInVain(visit: Visit, fields: Record<string, string>): boolean {
  if (!NAMING_FIELDS.some((field) => fields[field])) return false;
  return visit.moderation?.filterIsLost ?? isMarked(visit, 'hidden', visit.user.id);
}
