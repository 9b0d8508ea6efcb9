// Reads an expedition's screens as a player would, without a store or a client.

import { sightOf } from '../../../src/modes/trail/rules/expedition.ts';
import { DANGERS, forecastsOf } from '../../../src/modes/trail/rules/forecast.ts';
import { legalActions } from '../../../src/modes/trail/rules/legal-moves.ts';
import { haltScreen } from '../../../src/modes/trail/screens/halts.ts';
import { roadScreen } from '../../../src/modes/trail/screens/road.ts';
import { readerOf } from '../../../src/screens/reader.ts';
import { createSetup } from '../../../src/setup.ts';
import { english } from '../../support/content.ts';
import { playOut } from './games.ts';

export const reader = readerOf('9'.repeat(20), english, createSetup());
/** The words for a danger that is certain, and for one that takes bad luck. */
export const WARNINGS = {
  hunger: { certain: 'food runs out', possible: 'food may run out' },
  death: { certain: 'someone falls', possible: 'someone may fall' },
  winter: { certain: 'winter ends the trip', possible: 'winter may end the trip' },
};
export const warnsOf = (line, danger) => Object.values(WARNINGS[danger]).some((words) => line.includes(words));
const ARROWS = { west: '⬅️', north: '⬆️', south: '⬇️', east: '➡️' };

export function viewOf(game, theme) {
  const sight = sightOf(game);
  const actions = legalActions(sight, theme);
  return { sight, theme, actions, forecasts: forecastsOf(sight, theme, actions), leaderId: reader.id, stale: false };
}

export function screenOf(game, theme) {
  const view = viewOf(game, theme);
  return view.sight.halt ? haltScreen(view, reader, view.sight.halt) : roadScreen(view, reader);
}

export const isForecast = ({ kind }) => /^(travel|rest|hunt|treat|cross|answer)$/.test(kind);

/** The line that says what a move will do. After bad luck at a river or an event, that is the line below its own. */
export function lineFor({ embed, rows }, { kind, choice = '' }, after) {
  const { label } = rows
    .flatMap(({ components }) => components)
    .find(({ custom_id }) => custom_id.includes(`:${kind}:`) && custom_id.endsWith(`:${choice}`));
  const lines = embed.description.split('\n');
  if (kind === 'travel') {
    const first = lines.findIndex((line) => line.includes(ARROWS[choice]));
    const stakes = /^-# (\d+%|a river|cold|hot|each|⚠️|💀|❄️)/u.test(lines[first + 1]) ? lines[first + 1] : '';
    return [lines[first], stakes, lines.find((line) => line.startsWith('-# Every way'))].join('\n');
  }
  const at = lines.findIndex((line) => line.startsWith(`-# ${label}:`) || line.startsWith(`**${label}**`));
  return lines[after.news[0]?.unlucky ? at + 1 : at];
}

export function dangersMet(before, after) {
  const standing = ({ vehicle }) => vehicle.party.filter(({ health }) => health > 0).length;
  return {
    hunger: after.news.some(({ kind }) => kind === 'starved'),
    death: standing(after) < standing(before),
    winter: after.vehicle.days >= 140 && after.vehicle.cell !== 0,
  };
}

/** For each danger, counts the games in which it came, and those in which the chosen move's line did not warn of it. */
export function unannounced(policies, games) {
  const counts = Object.fromEntries(DANGERS.map((danger) => [danger, { came: new Set(), unmarked: new Set() }]));
  for (const policy of policies) {
    for (let seed = 0; seed < games; seed++) {
      let last;
      const beforeAction = (game, _theme, action) => {
        last = { before: structuredClone(game), action };
      };
      const afterAction = (after, theme) => {
        const met = dangersMet(last.before, after);
        for (const danger of DANGERS.filter((one) => met[one])) {
          counts[danger].came.add(after.id + policy.name);
          const line = lineFor(screenOf(last.before, theme), last.action, after);
          if (!warnsOf(line, danger)) counts[danger].unmarked.add(after.id + policy.name);
        }
      };
      playOut(policy, seed, { beforeAction, afterAction });
    }
  }
  return DANGERS.map((danger) => ({ danger, came: counts[danger].came.size, unmarked: counts[danger].unmarked.size }));
}
