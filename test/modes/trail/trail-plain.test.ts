// What a newcomer needs from the trail's screens: their own language, words, and no surprises.
import { expect, test } from 'vitest';
import { text } from '../../support/player.ts';
import { openTable } from '../../support/table.ts';
import { pressAll, saved, setOut, stage } from '../../support/trail.ts';
import { setOut as newGame, playOut } from './games.ts';
import { careful, straight } from './policies.ts';
import { screenOf } from './screens.ts';

test('a screen is in the leader’s language unless riders act on it too', async () => {
  const table = await openTable();
  const [greta, ada] = [table.player({ locale: 'de' }), table.player()];
  const { message } = await greta.command('trail');
  expect(text(message)).toContain('Der Winter');

  const joined = await pressAll(ada, message, 'Mitreisen');
  expect(text(joined)).toContain('Winter comes');
  const road = await pressAll(greta, joined, 'Tycoon', /^Buy the load/, 'Set out');
  expect(text(road)).toContain('risk of trouble');
  expect(text(await pressAll(greta, road, 'Camp'))).toContain('Pro Zug');

  const alone = await stage(table, greta, ({ vehicle }) => {
    for (const member of vehicle.party) member.riderId = null;
  });
  expect(text(alone)).toContain('Risiko');
});

test('every emoji on the road or at a halt stands before a word', () => {
  const withoutWord = /\p{Extended_Pictographic}\ufe0f?(?![\ufe0f\s*]*(?:[$\d,]+\s)?\p{L}|[\ufe0f\s]*\$\d).*/u;
  expect('🐂 4 · 🛞 2').toMatch(withoutWord);
  function afterAction(game, theme) {
    if (game.phase !== 'trail' || game.halt?.kind === 'wild') return;
    expect(screenOf(game, theme).embed.description).not.toMatch(withoutWord);
  }
  for (const seed of [0, 1, 2]) for (const policy of [careful, straight]) playOut(policy, seed, { afterAction });
});

test('the opening moves are named, and are said to cost the same when they do', () => {
  const { expedition, theme } = newGame(1);
  expedition.phase = 'trail';
  const opening = (terrain) =>
    screenOf({ ...expedition, map: { ...expedition.map, terrain, known: terrain } }, theme).embed.description;
  expect(opening('p'.repeat(96))).toMatch(/West\*\* or .*North\*\*: Prairie.*cost the same/s);
  expect(opening(`${'p'.repeat(94)}fp`)).not.toContain('cost the same');
});

test('the first advice names a flag that the map shows', () => {
  const { expedition, theme } = newGame(1);
  const { embed, picture } = screenOf({ ...expedition, phase: 'trail' }, theme);
  expect(embed.description).toContain('the flag at Oregon City');
  // The finish's corner is unexplored, so only the flag can make it differ from the other unexplored corner.
  const { pixels, width } = picture.of.draw();
  const coloursFrom = (left) =>
    new Set(pixels.filter((_, at) => at < 20 * width && at % width >= left && at % width < left + 20));
  expect(coloursFrom(0).size).toBeGreaterThan(coloursFrom(width - 20).size);
});

test('foraging with a nearly full wagon fills it, and the news says so', async () => {
  const table = await openTable();
  const ada = table.player();
  await setOut(ada);
  const road = await stage(table, ada, ({ vehicle }) => Object.assign(vehicle.inventory, { food: 990 }));
  expect(text(await pressAll(ada, road, 'Forage'))).toContain('You bring back all that fits.');
  expect((await saved(table, ada)).vehicle.inventory.food).toBe(1000);
});

test('winter cuts a rest short', async () => {
  const table = await openTable();
  const ada = table.player();
  await setOut(ada);
  const road = await stage(table, ada, ({ vehicle }) => {
    vehicle.days = 138;
    vehicle.party[0].health = 5;
  });
  expect(text(await pressAll(ada, road, 'Rest'))).toMatch(/Day 140.*Winter has come.*\(2 days/s);
});
