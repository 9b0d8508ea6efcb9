import { expect, test } from 'vitest';
import { expeditions } from '../../../src/modes/trail/records.ts';
import { trailScreen } from '../../../src/modes/trail/screens/trail.ts';
import { parseControl } from '../../../src/screens/control-id.ts';
import { decode, encode } from '../../../src/store/record-kind.ts';
import { isRelease } from '../../support/release.ts';
import { playOut, simulate, summarise } from './games.ts';
import { careful, random, straight } from './policies.ts';
import { reader, viewOf } from './screens.ts';

const GAMES = isRelease ? 1000 : 300;

test('a careful player arrives 70 to 90% of the time, in 25 to 50 presses', () => {
  const { arrived, fewestPresses, mostPresses } = summarise(simulate(careful, GAMES));
  expect(arrived).toBeGreaterThanOrEqual(70);
  expect(arrived).toBeLessThanOrEqual(90);
  expect(fewestPresses).toBeGreaterThanOrEqual(25);
  expect(mostPresses).toBeLessThanOrEqual(50);
});

test('heading straight for the finish arrives under 30% of the time', () => {
  expect(summarise(simulate(straight, GAMES)).arrived).toBeLessThan(30);
});

test('a careful player earns at least twice as many coins for each press as one who rushes or presses blindly', () => {
  const [skilled, ...others] = [careful, straight, random].map((policy) => summarise(simulate(policy, 120)));
  for (const { coinsPerPress } of others) expect(skilled.coinsPerPress).toBeGreaterThanOrEqual(2 * coinsPerPress);
});

test('random play always ends, with nothing out of range', () => {
  expect(simulate(random, GAMES).filter(({ fate }) => fate)).toHaveLength(GAMES);
});

test('a game saved and restored after every move agrees with one that was not', () => {
  const afterAction = (game) => Object.assign(game, decode(expeditions, '1', encode(expeditions, game)));
  for (let seed = 0; seed < 12; seed++) {
    for (const policy of [careful, random])
      expect(playOut(policy, seed, { afterAction })).toEqual(playOut(policy, seed));
  }
});

test('every screen of a party of ten with the longest names fits, and offers exactly the legal moves', () => {
  const kinds = /^(travel|rest|hunt|treat|cross|answer|depart|load|quit|pace|rations|buy|sell)$/;
  function afterAction(game, theme) {
    for (const member of game.vehicle.party) member.name = '*@'.repeat(16);
    game.vehicle.name = '_'.repeat(32);
    const view = { ...viewOf(game, theme), takesVotes: true };
    const offered = new Set();
    for (const panel of ['road', 'camp', 'buy', 'sell', 'quit']) {
      const { embed, rows } = trailScreen(view, reader, 'company', panel);
      const widest = Math.max(...rows.map(({ components }) => components.length));
      const fits =
        embed.description.length <= 4096 && (embed.title ?? '').length <= 256 && rows.length <= 5 && widest <= 4;
      if (!fits || /undefined|NaN|[{}]/.test(embed.description)) expect.fail(embed.description);
      for (const { custom_id, options } of rows
        .flatMap(({ components }) => components)
        .filter((one) => !one.disabled)) {
        if (custom_id.length > 100) expect.fail(custom_id);
        const control = parseControl(custom_id);
        const [verb, argument] =
          control.verb === 'choose' ? control.argument.split(':').slice(1) : [control.verb, control.argument];
        const kind = verb.replace('ask-', '');
        for (const { value } of options ?? [{ value: argument }]) if (kinds.test(kind)) offered.add(`${kind} ${value}`);
      }
    }
    const legal = view.actions
      .filter(({ kind }) => kinds.test(kind))
      .map(({ kind, choice = '' }) => `${kind} ${choice}`);
    expect(offered).toEqual(new Set(legal));
  }
  const games = isRelease ? 24 : 4;
  for (let seed = 0; seed < games; seed++) playOut(seed % 4 < 2 ? careful : random, seed, { riders: 9, afterAction });
});
