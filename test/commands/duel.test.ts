import { expect, test } from 'vitest';
import { INVITATION_LIFE, TIME_TO_CHOOSE } from '../../src/engine/duel/duel.ts';
import { pickOption } from '../support/moves.ts';
import { button, isPrivate, text } from '../support/player.ts';
import { withPair } from '../support/table.ts';

async function begin({ ash, misty }, options) {
  const { message } = await ash.command('duel', { trainer: misty, ...options });
  return (await misty.press(message, 'Accept')).message;
}

async function bothAttack({ ash, misty }, message) {
  await Promise.all([ash.press(message, 'Attack'), ash.press(message, 'Attack')]);
  return (await misty.press(message, 'Attack')).message;
}

const ratings = ({ table, ash, misty }) =>
  Promise.all([ash, misty].map(async (one) => (await table.save(one)).trainer.rating));

test('a choice stays secret until both have chosen, and a swap costs the turn', async () => {
  const teams = [
    [
      { number: 4, cp: 1000 },
      { number: 1, cp: 900 },
    ],
    [{ number: 7, cp: 1000 }],
  ];
  const [scene, twin] = [await withPair(...teams), await withPair(...teams)];
  const { table, ash, misty } = scene;
  const message = await begin(scene);
  const swapped = (await pickOption(ash, message, /Bulbasaur/)).message;
  const attacked = (await twin.ash.press(await begin(twin), 'Attack')).message;
  expect([swapped.embeds, swapped.files[0].data]).toEqual([attacked.embeds, attacked.files[0].data]);
  expect((await table.save(misty)).duels[0].seats[0].choice).toBeUndefined();
  await table.restart();
  const resolved = text((await misty.press(message, 'Attack')).message);
  expect(resolved).toMatch(/Round 2.*Bulbasaur stepped up.*Squirtle hit for 17/s);
  expect(resolved).not.toContain('Bulbasaur hit');
});

test('a knockout is rated, after a free replacement', async () => {
  const scene = await withPair(
    [{ number: 150, cp: 3000 }],
    [10, 13, 16].map((number) => ({ number, cp: 50 })),
  );
  const replacing = await bothAttack(scene, await begin(scene));
  expect(button(replacing, 'Attack')).toBeUndefined();
  const next = (await pickOption(scene.misty, replacing, /Pidgey/)).message;
  expect(text(next)).toContain('Round 2');
  expect(text(await bothAttack(scene, await bothAttack(scene, next)))).toContain('Ash won the duel');
  expect(await ratings(scene)).toEqual([1016, 984]);
  expect(text((await scene.misty.command('leaderboard', { board: 'duel' })).message)).toContain('**no. 2** of 2');
});

test('levelled CP makes equals of them, and equals draw', async () => {
  const scene = await withPair([{ number: 19, cp: 3000 }], [{ number: 19, cp: 1 }]);
  let message = await begin(scene, { level: true });
  while (button(message, 'Attack')) message = await bothAttack(scene, message);
  expect([text(message), await ratings(scene)]).toEqual([expect.stringContaining('a draw'), [1000, 1000]]);
});

test('only the one who has chosen can claim, and only after the stated time', async () => {
  const scene = await withPair([{ number: 1 }], [{ number: 4 }]);
  const { table, ash, misty } = scene;
  const opening = await begin(scene);
  table.world.pass(10 * TIME_TO_CHOOSE);
  const { message } = await ash.press(opening, 'Attack');
  expect(text((await ash.press(message, 'Claim win')).message)).toContain('still has time');
  table.world.pass(TIME_TO_CHOOSE);
  expect(isPrivate((await misty.press(message, 'Claim win')).message)).toBe(true);
  expect(text((await ash.press(message, 'Claim win')).message)).toMatch(/Ash won.*Misty ran out of time/s);
});

test('repeating one opponent earns less and less', async () => {
  const scene = await withPair([{ number: 1 }], [{ number: 4 }]);
  const gains = [];
  for (let duel = 0; duel < 5; duel++) {
    const asked = (await scene.misty.press(await begin(scene), 'Forfeit')).message;
    await Promise.all([1, 2].map(() => scene.misty.press(asked, 'Yes, forfeit')));
    gains.push((await ratings(scene))[0] - 1000);
  }
  expect(gains).toEqual([16, 20, 21, 21, 21]);
});

test('a challenge needs two teams and the invited player, and expires', async () => {
  const { table, ash, misty } = await withPair([{ number: 1 }], [{ number: 4 }]);
  expect(text((await ash.command('duel', { trainer: table.player({ name: 'Brock' }) })).message)).toContain(
    '**Brock** has no Pokémon',
  );
  const { message } = await ash.command('duel', { trainer: misty });
  expect([message.pinged, isPrivate((await ash.press(message, 'Accept')).message)]).toEqual([[misty.id], true]);
  table.world.pass(INVITATION_LIFE);
  expect(text((await misty.press(message, 'Accept')).message)).toContain('expired');
});

test('a duel is played only where both can see it, but can be left from anywhere', async () => {
  const scene = await withPair([{ number: 1 }], [{ number: 4 }]);
  await begin(scene);
  const aside = scene.misty.in('private');
  const { message } = await aside.command('duel', { trainer: scene.ash });
  expect(text((await aside.press(message, 'Attack')).message)).toContain(`<#${scene.table.discord.channels.general}>`);
  expect(text((await aside.press((await aside.press(message, 'Forfeit')).message, 'Yes, forfeit')).message)).toContain(
    'Ash won',
  );
});
