import { describe, expect, test } from 'vitest';
import { trailCommand } from '../../../commands/trail.ts';
import { DAY } from '../../../src/engine/calendar.ts';
import { graveyards } from '../../../src/modes/trail/records.ts';
import { button, isPrivate, text } from '../../support/player.ts';
import { openTable, withBox } from '../../support/table.ts';
import { perish, pressAll, saved, setOut, stage } from '../../support/trail.ts';
import { visitBy } from '../../support/world.ts';

const valuesIn = ({ modal }) =>
  Object.fromEntries(modal.components.map(({ component }) => [component.custom_id, component.value]));

/** A party on the road with a Squirtle. `show` changes its save, and gives the screen. */
async function onTheRoad() {
  const { table, ash } = await withBox({ number: 7 });
  const road = await setOut(ash);
  return { table, ash, road, show: (change) => stage(table, ash, change) };
}

describe('a choice', () => {
  test('that cannot be afforded shows its real price', async () => {
    const { show } = await onTheRoad();
    const halted = (halt) =>
      show((game) => {
        game.halt = halt;
        Object.assign(game.vehicle.inventory, { money: 0, parts: 0 });
      });
    expect(text(await halted({ kind: 'river', depth: 3 }))).toContain(
      '**Ferry**: 2 days · −$20 · *more than you have*',
    );
    expect(text(await halted({ kind: 'event', event: 'wheel', member: 0 }))).toContain(
      '**Fit a spare**: −1 spare part',
    );
  });

  test('in camp promises only what fits, and warns of winter', async () => {
    const { ash, show } = await onTheRoad();
    const road = await show(({ vehicle }) => {
      vehicle.days = 138;
      vehicle.inventory.food = 990;
      vehicle.party[0].health = 9;
    });
    expect(text(road)).toMatch(/Rest: 2 days · up to \+1 health each · ❄️\swinter ends the trip\n/);
    expect(text(road)).toMatch(/Forage: 2 days · 40 lb of food · all that fits · ❄️\swinter ends the trip\n/);
    expect(text(road)).toMatch(/Heal: \+1 health for Ash$/m);
    expect(text(await pressAll(ash, road, 'Heal'))).toContain('feels better. *(+1 health for Ash)*');
  });
});

test('the news names the helper who fainted on the way, and why each member fell', async () => {
  const { ash, show } = await onTheRoad();
  const river = await show((game) => {
    game.halt = { kind: 'river', depth: 3 };
    game.vehicle.inventory.food = 0;
    game.vehicle.party[1].health = 1;
  });
  expect(text(await pressAll(ash, river, 'Swim'))).toMatch(/Squirtle\*\* tows.*Squirtle\*\* has fainted from hunger/s);

  const snow = await show((game) => {
    game.halt = { kind: 'event', event: 'snow', member: 0 };
    game.vehicle.party[0].health = 1;
  });
  expect(text(await pressAll(ash, snow, 'Wade on'))).toContain('**Ash** has died. The cause: Early snow.');
});

describe('an old message', () => {
  test('says that it did nothing, and never shows a later expedition', async () => {
    const { table, ash, road } = await onTheRoad();
    await perish(table, ash);
    const { followUps } = await ash.press(road, 'West');
    await expect.poll(() => followUps.map(text)).toEqual([expect.stringContaining('nothing was done')]);
    await ash.command('trail');
    for (const label of ['West', 'Camp']) {
      const { message, updated } = await ash.press(road, label);
      expect([Boolean(updated), isPrivate(message), text(message)]).toEqual([
        false,
        true,
        expect.stringContaining('is over'),
      ]);
    }
  });

  test('takes a late epitaph for as long as the tombstone stands', async () => {
    const { table, ash } = await onTheRoad();
    const end = await perish(table, ash);
    expect(button(end, 'Home')).toBeDefined();
    const form = await ash.press(end, 'Write epitaph');
    await setOut(ash);
    expect(text((await ash.submit(form, { epitaph: 'Late again' })).message)).toContain('now reads: “Late again”');
    expect((await table.save(ash)).trail.tombstones).toMatchObject([{ epitaph: 'Late again' }]);
    expect(valuesIn(await ash.press(end, 'Write epitaph'))).toEqual({ epitaph: 'Late again' });

    await table.as(ash, async ({ tx }) => tx.delete(graveyards, table.discord.guildId));
    expect(text((await ash.press(end, 'Write epitaph')).message)).toContain('no longer standing');
  });
});

test('forms open with their present value, or with what was refused', async () => {
  const { table, ash } = await withBox();
  const muster = (await ash.command('trail')).message;
  const form = await ash.press(muster, 'Names');
  const defaults = valuesIn(form).travellers.split(', ');
  expect([valuesIn(form).leader, defaults.length]).toEqual(['Ash', 4]);

  const tooMany = { vehicle: 'Bus', leader: 'Red', travellers: 'a, b, c, d, e' };
  await ash.submit(form, tooMany);
  const again = await ash.press(muster, 'Names');
  expect(valuesIn(again)).toEqual(tooMany);

  const names = defaults.with(1, 'Bo');
  const named = await ash.submit(again, { ...tooMany, travellers: names.join(', ') });
  expect((await saved(table, ash)).travellerNames).toEqual([null, 'Bo', null, null]);
  expect((await table.save(ash)).trail.expedition.travellerNames).toEqual(names);

  const shop = await pressAll(ash, named.message, 'Rookie');
  await ash.submit(await ash.press(shop, 'Food'), { quantity: '9,000' });
  expect(valuesIn(await ash.press(shop, 'Food'))).toEqual({ quantity: '9,000' });
  expect(valuesIn(await ash.press(shop, 'Parts'))).toEqual({ quantity: undefined });
});

test('with private replies, a party invites nobody', async () => {
  const table = await openTable();
  const [boss, ada] = [table.player({ manager: true }), table.player()];
  expect(button((await ada.command('trail')).message, 'Join')).toBeDefined();
  await boss.choose((await boss.command('settings')).message, ['private'], /Who sees/);
  const muster = (await ada.command('trail')).message;
  const shop = await pressAll(ada, muster, 'Tycoon');
  expect([isPrivate(muster), isPrivate(shop)]).toEqual([true, true]);
  expect(JSON.stringify([muster, shop])).not.toContain('Join');
});

test('a double tap on Buy the load or Set out moves the party no further', async () => {
  const { table, ash } = await withBox();
  const shop = await pressAll(ash, (await ash.command('trail')).message, 'Tycoon');
  table.game.doubleTapMs = 600;
  table.world.pass(600);
  const loaded = await pressAll(ash, shop, /^Buy the load/);
  table.world.pass(200);
  await ash.press(loaded, 'Set out');
  expect((await saved(table, ash)).phase).toBe('outfit');
  table.world.pass(600);
  const road = await pressAll(ash, loaded, 'Set out');
  table.world.pass(200);
  await ash.press(road, 'West');
  expect(await saved(table, ash)).toMatchObject({ phase: 'trail', route: [95] });
});

test('a party that others cannot see invites nobody, and says why where the server forces that', async () => {
  const table = await openTable();
  const visit = { ...visitBy(table.game, table.player()), inCompany: true, answerIsPrivate: true };
  for (const forcedPrivate of [false, true]) {
    const shown = JSON.stringify((await trailCommand.run({ ...visit, forcedPrivate })).screen);
    expect([shown.includes('Join'), shown.includes('friends cannot join')]).toEqual([false, forcedPrivate]);
  }
});

test('a clock that was far ahead for a move leaves nothing waiting', async () => {
  const { table, ash, road } = await onTheRoad();
  table.game.doubleTapMs = 600;
  table.world.pass(3650 * DAY);
  const hunted = await pressAll(ash, road, 'Forage');
  table.world.pass(-3650 * DAY);
  await pressAll(ash, hunted, 'West');
  expect((await saved(table, ash)).route).toEqual([95, 94]);
});
