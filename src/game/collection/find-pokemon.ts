import { sorted } from '../../engine/collection/filter.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import type { Turn } from '../turn.ts';
import { readBox } from './box.ts';
import { findHeld } from './browse-box.ts';
import { type Held, held } from './listing.ts';
import { nicknamed } from './nicknames.ts';

/** The labels that autocomplete shows for these Pokémon, in their order. */
export type LabelsOf = (pokemon: readonly Held[]) => string[];

/** A suggestion's label starts with its species' number and a name. */
const LABEL_START = /^#(\d+) /;

/** Some phones send a suggestion's label in place of its value. */
function withLabel(turn: Turn, box: readonly Pokemon[], label: string, labelsOf: LabelsOf): Pokemon | undefined {
  const species = Number(LABEL_START.exec(label)?.[1]);
  const digits = label.replace(/\D/g, '');
  const possible = box.filter(({ number, cp }) => number === species && digits.includes(String(cp)));
  const candidates = sorted(possible, 'cp');
  const labels = labelsOf(candidates.map((pokemon) => held(turn, pokemon)));
  return candidates[labels.indexOf(label)];
}

function strongestOf(pokemon: readonly Pokemon[]): Pokemon | undefined {
  return sorted(pokemon, 'cp', 1)[0];
}

export async function findNewest(turn: Turn): Promise<Pokemon | Refusal> {
  const [newest] = sorted(await readBox(turn), 'newest', 1);
  return newest ?? { refused: 'no-pokemon' };
}

/** The text may be an id, a suggestion's label, a species or a nickname, in that order. Of several, the strongest. */
export async function findPokemon(turn: Turn, typed: string, labelsOf: LabelsOf): Promise<Pokemon | Refusal> {
  const box = await readBox(turn);
  const withId = box.find(({ id }) => id === typed);
  if (withId) return withId;

  if (LABEL_START.test(typed)) {
    // A nickname such as "#1 Fan" starts as a label does, and does not mean species 1.
    const meant = withLabel(turn, box, typed.trim(), labelsOf) ?? strongestOf(nicknamed(box, typed));
    if (meant) return meant;
  }

  const ofSpecies = await findHeld(turn, typed);
  if (isRefused(ofSpecies)) return strongestOf(nicknamed(box, typed)) ?? ofSpecies;
  return strongestOf(ofSpecies) ?? { refused: 'no-pokemon' };
}
