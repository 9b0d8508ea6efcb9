import type { Pokemon } from '../pokemon.ts';

export const TRANSFER_CANDY = 1;

export type Protection = 'favourite' | 'shiny' | 'team';

export type ReasonToSpare = Protection | 'nickname' | 'powered-up';

/** What a trainer is warned of before they part with a Pokémon. `team` is the ids of the team that its trainer chose. */
export function protectionsOf(pokemon: Pokemon, team: readonly string[]): Protection[] {
  const reasons: Protection[] = [];
  if (pokemon.favourite) reasons.push('favourite');
  if (pokemon.shiny) reasons.push('shiny');
  if (team.includes(pokemon.id)) reasons.push('team');
  return reasons;
}

/**
 * Why a bulk transfer leaves a Pokémon out, and a single one asks first. `fighters` is the ids of those who would fight
 * now, whether their trainer chose them or not.
 */
export function reasonsToSpare(pokemon: Pokemon, fighters: readonly string[]): ReasonToSpare[] {
  const reasons: ReasonToSpare[] = protectionsOf(pokemon, fighters);
  if (pokemon.nickname !== undefined) reasons.push('nickname');
  if (pokemon.powerUps) reasons.push('powered-up');
  return reasons;
}

/** Sorts the weakest first. Among equals, the first is the one that its trainer would miss least. */
export function inSendingOrder(pokemon: readonly Pokemon[], team: readonly string[]): Pokemon[] {
  return pokemon.toSorted((a, b) => {
    if (a.cp !== b.cp) return a.cp - b.cp;
    const protections = protectionsOf(a, team).length - protectionsOf(b, team).length;
    if (protections !== 0) return protections;
    const reasons = reasonsToSpare(a, team).length - reasonsToSpare(b, team).length;
    if (reasons !== 0) return reasons;
    return b.at - a.at;
  });
}

/**
 * What a screen showed of a Pokémon and warned of, such as `25.500.s`. Its control carries this text, and sends the
 * Pokémon only while the text would still be the same. Posted controls hold it, so the format must not change.
 */
export function fingerprintOf({ number, cp }: Pokemon, warnings: readonly ReasonToSpare[] = []): string {
  const initials = warnings.map((warning) => warning.charAt(0));
  return [number, cp, ...initials].join('.');
}
