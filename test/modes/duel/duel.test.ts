import { describe, expect, test } from 'vitest';
import { DAY } from '../../../src/engine/calendar.ts';
import { INVITATION_LIFE, TIME_TO_CHOOSE } from '../../../src/modes/duel/rules/duel.ts';
import { deleteAccount, pickOption, pressAll } from '../../support/moves.ts';
import { button, isPrivate, text } from '../../support/player.ts';
import { withPair } from '../../support/table.ts';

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
  expect(text((await ash.press(message, 'Claim win')).message)).toContain('too early');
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

const evenPair = () => withPair([{ number: 1 }], [{ number: 4 }]);

describe.each([
  ['is deleted', ({ discord }) => discord.deleteChannel(discord.channels.general)],
  [
    'stops being a game channel',
    async (table) => {
      const boss = table.player({ manager: true });
      await boss.choose((await boss.command('settings')).message, [table.discord.channels.safari], /Game channels/);
    },
  ],
])('a duel whose channel %s', (_, close) => {
  async function moved() {
    const scene = await evenPair();
    const { table, ash, misty } = scene;
    await ash.press(await begin(scene), 'Attack');
    await close(table);
    table.world.pass(DAY);
    const { message } = await ash.in(table.discord.channels.safari).command('duel', { trainer: misty });
    const { safari } = table.discord.channels;
    return { table, ash: ash.in(safari), misty: misty.in(safari), message };
  }

  test('goes on in another, where the rival is called', async () => {
    const { misty, message } = await moved();
    expect(message.pinged).toEqual([misty.id]);
    expect(text(await pressAll(misty, message, 'Attack'))).toContain('Round 2');
  });

  test('is called off unrated if the rival never comes', async () => {
    const scene = await moved();
    const { table, ash, message } = scene;
    table.world.pass(TIME_TO_CHOOSE);
    expect(text(await pressAll(ash, message, 'Call off'))).toContain('has not come');
    table.world.pass(INVITATION_LIFE);
    expect(text(await pressAll(ash, message, 'Call off'))).toContain('called off');
    expect(await ratings(scene)).toEqual([1000, 1000]);
  });
});

test('the time for which duels were switched off cannot be claimed as a win', async () => {
  const scene = await evenPair();
  const { table, ash } = scene;
  const { message } = await ash.press(await begin(scene), 'Attack');
  await table.restartWith({ DUEL: 'off' });
  table.world.pass(DAY);
  await table.restartWith({ DUEL: 'on' });
  const early = await ash.press(message, 'Claim win');
  expect(text(early.message)).not.toContain('Ash won');
  table.world.pass(TIME_TO_CHOOSE);
  expect(text((await ash.press(early.message, 'Claim win')).message)).toContain('Ash won');
});

test('a rival who deletes their account leaves a win, and no trace of themselves', async () => {
  const scene = await evenPair();
  const { table, ash, misty } = scene;
  const message = await begin(scene);
  await deleteAccount(misty);
  expect(text(await pressAll(ash, message, 'Attack'))).toMatch(/Ash won.*deleted their account.*1,016 \(\+16\)/s);
  const save = await table.save(ash);
  expect(save).toMatchObject({ trainer: { rating: 1016 }, duels: [], walkovers: [{ change: 16 }] });
  expect(JSON.stringify(save)).not.toContain(misty.id);
});

test('level on an open challenge says why it has no effect', async () => {
  const { table, ash, misty } = await evenPair();
  await ash.command('duel', { trainer: misty });
  const { message } = await ash.command('duel', { trainer: misty, level: true });
  expect(text(message)).toContain('at their own CP');
  const notes = () => table.discord.messagesIn(ash.channelId).filter(isPrivate).map(text);
  await expect.poll(notes).toEqual([expect.stringContaining('`level` had no effect')]);
});

test('an old copy of a duel never shows or plays a later one', async () => {
  const scene = await evenPair();
  const old = await begin(scene);
  await pressAll(scene.misty, old, 'Forfeit', 'Yes, forfeit');
  await begin(scene);
  const refused = await pressAll(scene.ash, old, 'Attack');
  expect([isPrivate(refused), text(refused)]).toEqual([true, expect.stringContaining('an earlier duel')]);
  expect((await scene.table.save(scene.ash)).duels[0].seats[0].choice).toBeNull();
});

describe('after a clock that was far ahead', () => {
  async function inTheFuture(play) {
    const scene = await evenPair();
    scene.table.world.pass(400 * DAY);
    const message = await play(scene);
    scene.table.world.pass(-400 * DAY);
    return { ...scene, message };
  }

  test('a challenge still expires', async () => {
    const challenge = async ({ ash, misty }) => (await ash.command('duel', { trainer: misty })).message;
    const scene = await inTheFuture(challenge);
    await challenge(scene);
    scene.table.world.pass(INVITATION_LIFE);
    expect(text(await pressAll(scene.misty, scene.message, 'Accept'))).toContain('expired');
  });

  test('a win can still be claimed, after the usual time', async () => {
    const { table, ash, message } = await inTheFuture(async (scene) =>
      pressAll(scene.ash, await begin(scene), 'Attack'),
    );
    expect(text(await pressAll(ash, message, 'Claim win'))).not.toContain('Ash won');
    table.world.pass(TIME_TO_CHOOSE);
    expect(text(await pressAll(ash, message, 'Claim win'))).toContain('Ash won');
  });

  test('a duel from that time does not make the next a rematch', async () => {
    const giveUp = async (scene) => pressAll(scene.misty, await begin(scene), 'Forfeit', 'Yes, forfeit');
    const scene = await inTheFuture(giveUp);
    await giveUp(scene);
    expect(await ratings(scene)).toEqual([1031, 969]);
  });
});
