import { STRONGEST_NAMED } from '../collection/box-summary.ts';
import { type Pokemon, strongestFirst, TEAM_SIZE } from '../pokemon.ts';
import { type Catalog, speciesOf } from '../species.ts';
import type { Rules } from './battle.ts';
import { forecastBattle, strengthAgainst } from './fight-on.ts';
import type { Fighter } from './fighter.ts';
import { gymFighter } from './gym-rules.ts';

/** Being able to beat one foe many times over is worth no more than this, so that all-rounders are not passed over. */
const MOST_STRENGTH_PER_FOE = 3;

/** Only CP and types count in a gym, so nobody beyond the strongest five of each pair of types can be needed. */
function candidatesIn(byStrength: readonly Pokemon[], catalog: Catalog): Fighter[] {
  const countsByTypes = new Map<string, number>();
  const candidates: Fighter[] = [];
  for (const pokemon of byStrength) {
    const species = speciesOf(catalog, pokemon);
    const types = species.types.join();
    const count = countsByTypes.get(types) ?? 0;
    if (count === TEAM_SIZE) continue;
    countsByTypes.set(types, count + 1);
    candidates.push(gymFighter(species, 0, pokemon));
  }
  return candidates;
}

function highestFirst<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  const scored = items.map((item) => ({ item, score: scoreOf(item) }));
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

/** The same team once for each member, with that member in the lead. */
function withEachLead(team: readonly Fighter[]): Fighter[][] {
  return team.map((lead) => {
    const ordered = [lead, ...team.filter((other) => other !== lead)];
    return ordered.map((fighter, slot) => ({ ...fighter, slot }));
  });
}

/**
 * Tries the present team, the five strongest and the five that suit these foes, each with every lead, and gives the one
 * with the best forecast. So it is never worse than the present team. It also tries the five that suit among those
 * whom a box's summary names, so it is never worse than what Home forecast from the summary.
 */
export function bestTeamAgainst(
  foes: readonly Fighter[],
  own: { box: readonly Pokemon[]; team: Fighter[] },
  catalog: Catalog,
  rules: Rules,
): Fighter[] {
  const suitedAmong = (candidates: readonly Fighter[]): Fighter[] =>
    highestFirst(candidates, (fighter) =>
      foes.reduce((total, foe) => total + Math.min(MOST_STRENGTH_PER_FOE, strengthAgainst(rules, fighter, foe)), 0),
    );
  const byStrength = own.box.toSorted(strongestFirst);
  const all = candidatesIn(byStrength, catalog);
  const named = candidatesIn(byStrength.slice(0, STRONGEST_NAMED), catalog);
  const teams = [own.team, suitedAmong(all), all, suitedAmong(named)].flatMap((team) =>
    withEachLead(team.slice(0, TEAM_SIZE)),
  );
  const [best = own.team] = highestFirst(teams, (team) => forecastBattle(team, foes, rules).margin);
  return best;
}
