// Finding a Pokémon by its nickname, which may be made of emoji alone.
import { fitsTyped, nameKey } from '../../content/names.ts';
import type { Pokemon } from '../../engine/pokemon.ts';

/** Keeps emoji and punctuation, but not case or the invisible selector that some keyboards put after an emoji. */
function spelling(text: string): string {
  return text.trim().normalize('NFKC').toLowerCase().replaceAll('\ufe0f', '');
}

/** Gives a test for whether a Pokémon's nickname holds the text. Blank text matches none. */
export function nicknameSearch(typed: string): (pokemon: Pokemon) => boolean {
  const spelt = spelling(typed);
  const key = nameKey(typed);
  return ({ nickname }) => {
    if (!nickname || spelt === '') return false;
    if (spelling(nickname).includes(spelt)) return true;
    return key !== '' && fitsTyped(nickname, typed);
  };
}

/** The Pokémon with this very nickname, or else those whose nicknames have the same letters and digits. */
export function nicknamed(box: readonly Pokemon[], typed: string): Pokemon[] {
  const spelt = spelling(typed);
  const exact = box.filter(({ nickname }) => nickname && spelling(nickname) === spelt);
  const key = nameKey(typed);
  if (exact.length > 0 || key === '') return exact;
  return box.filter(({ nickname }) => nickname && nameKey(nickname) === key);
}
