import { expect, test } from 'vitest';
import { bestTeamAgainst } from '../../src/engine/battle/best-team.ts';
import { forecastBattle } from '../../src/engine/battle/fight-on.ts';
import { gymFighter, leaderTeam } from '../../src/engine/battle/gym-rules.ts';
import { clampCp } from '../../src/engine/pokemon.ts';
import { bundledCatalog, english, leagues, rulesOfGyms } from '../support/content.ts';

/** CP as a multiple of a species' strength: the best that is found wild, and that catch with all ten power-ups. */
const [BEST_WILD, RAISED] = [1.3, 1.7];

/** Whether one of each of the region's species that is not legendary, at this share of its strength, beats a leader. */
function beats(leader, share) {
  const species = bundledCatalog.all.filter(({ region, rarity }) => region === leader.region && rarity !== 'legendary');
  const box = species.map((one) => ({ ...one, id: one.name, at: 0, cp: clampCp(one.strength * share) }));
  const foes = leaderTeam(leader);
  const team = bestTeamAgainst(foes, { box, team: [gymFighter(species[0], 0, box[0])] }, bundledCatalog, rulesOfGyms);
  return forecastBattle(team, foes, rulesOfGyms).won;
}

test('every region but tiny Hisui has a league, in an order that saves rely on', () => {
  expect(leagues.map(({ region }) => region).join(' ')).toBe('Kanto Johto Hoenn Sinnoh Unova Kalos Alola Galar');
});

test('every leader and badge has an id of its own, and a name', () => {
  const keys = leagues.flatMap(({ leaders }) => leaders.flatMap(({ id }) => [`gym.leader.${id}`, `gym.badge.${id}`]));
  expect(keys.filter((key) => !english.hasMessage(key))).toEqual([]);
  expect(new Set(keys).size).toBe(keys.length);
});

test.each(leagues)("$region's leaders keep to its species, and rise in strength", ({ region, leaders }) => {
  expect(leaders.flatMap(({ team }) => team).filter(({ species }) => species.region !== region)).toEqual([]);
  const totals = leaders.map(({ team }) => team.reduce((sum, { cp }) => sum + cp, 0));
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
});

test.each(leagues)('$region can be won with no legendary, but then only with a raised team', ({ leaders }) => {
  expect(leaders.filter((leader) => !beats(leader, RAISED)).map(({ id }) => id)).toEqual([]);
  expect(beats(leaders.at(-1), BEST_WILD)).toBe(false);
});
