// A team as a player types it: names or numbers, with commas between.

import type { Content } from '../../content/content.ts';
import { findSpecies, searchSpecies } from '../../content/names.ts';
import { TEAM_SIZE } from '../../engine/pokemon.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import type { Species } from '../../engine/species.ts';
import { MOST_CHOICES } from '../choices.ts';

export const NAME_SEPARATOR = /[,;，、；]/;

const namesIn = (typed: string): string[] => typed.split(NAME_SEPARATOR).map((name) => name.trim());

export function findTeam(content: Content, typed: string): Species[] | Refusal {
  const { all } = content.catalog;
  const team: Species[] = [];
  for (const name of namesIn(typed).filter(Boolean)) {
    const species = findSpecies(content.words, all, name);
    if (isRefused(species)) return species;
    if (team.includes(species)) return { refused: 'drafted-twice', species };
    team.push(species);
  }
  return team;
}

/** Ways to finish the last name in a list that is still being typed. */
export function suggestTeams(content: Content, typed: string, language: string): Species[][] {
  const names = namesIn(typed);
  const team = findTeam(content, names.slice(0, -1).join());
  if (isRefused(team) || team.length >= TEAM_SIZE) return [];
  const endings = searchSpecies(content.words, content.catalog.all, names.at(-1) ?? '', language).filter(
    (species) => !team.includes(species),
  );
  return endings.slice(0, MOST_CHOICES).map((last) => [...team, last]);
}
