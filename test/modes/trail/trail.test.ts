import { describe, expect, test } from 'vitest';
import { BOX_LIMIT } from '../../../src/engine/pokemon.ts';
import { readBox } from '../../../src/game/collection/box.ts';
import { readEntry } from '../../../src/game/collection/dex.ts';
import { scoreOf } from '../../../src/modes/trail/rules/score.ts';
import { button, isPrivate, text } from '../../support/player.ts';
import { openTable } from '../../support/table.ts';
import { playOn, pressAll, saved, setOut, stage } from '../../support/trail.ts';
import { transferOne } from '../../support/transfer.ts';

const WILD = { kind: 'wild', wild: { number: 25, name: 'Pikachu', cp: 100, shiny: false, choices: [24, 25, 26] } };
const best = (table, player) => table.as(player, async ({ trainer }) => trainer.trailBest);

describe('a whole expedition', () => {
  test('with Pokémon survives a restart and a transfer, keeps its catches, and pays candy', async () => {
    const table = await openTable();
    const ada = table.player({ name: 'Ada' });
    await table.give(ada, { number: 7, cp: 700, nickname: 'Puddle' }, { number: 4, cp: 400 });
    const halfway = await playOn(table, ada, await setOut(ada), ({ route, halt }) => route.length > 6 && !halt);
    const names = (await table.save(ada)).trail.expedition.vehicle.party.map(({ name }) => name);
    expect([names.slice(0, 3), names.length]).toEqual([['Ada', 'Puddle', 'Charmander'], 5]);

    await transferOne(ada, { species: 'Charmander', cp: 400 });
    await table.restart();
    expect(text((await ada.command('trail')).message)).toBe(text(halfway));
    const end = await playOn(table, ada, halfway);

    expect(text(end)).toMatch(
      /You reached Indigo Plateau.*Score: .*×1 as a Tycoon.*\+3 Squirtle candies and \+3 Charmander candies/s,
    );
    expect(end.files).toHaveLength(1);
    const { trainer, pokemon } = await table.save(ada);
    expect(trainer.trailBest).toBe(scoreOf(await saved(table, ada)).total);
    expect(trainer.catches).toBeGreaterThan(0);
    expect(pokemon).toHaveLength(1 + trainer.catches);
    expect(pokemon.some(({ cp, number }) => number === 4 && cp === 400)).toBe(false);
    expect((await table.as(ada, (turn) => readEntry(turn, 7))).candies).toBeGreaterThanOrEqual(3);
  });

  test('in 1848, in a DM, has no Pokémon and no Join, and a worse one keeps the best', async () => {
    const table = await openTable();
    const ada = table.player({ name: 'Ada', place: 'dm' });
    await table.give(ada, { number: 7 });
    const muster = await pressAll(ada, (await ada.command('trail')).message, 'The Oregon Trail');
    expect(button(muster, 'Join')).toBeUndefined();
    const named = await ada.submit(await ada.press(muster, 'Names'), {
      vehicle: 'Old *Faithful*',
      leader: '',
      travellers: 'Bo,  @everyone',
    });
    expect(text(named.message)).toMatch(/wagon \*\*Old \\\*Faithful\\\*\*\*.*Ada.*Bo.*@\u200beveryone/s);

    const end = await playOn(table, ada, await pressAll(ada, named.message, 'Banker'));
    expect(text(end)).toMatch(/Old \*Faithful\*/);
    expect(text(end)).toMatch(/You reached Oregon City.*first score/s);
    expect(text(end)).not.toMatch(/Squirtle|cand/);
    expect(await table.as(ada, readBox)).toHaveLength(1);

    const first = await best(table, ada);
    const asking = await pressAll(
      ada,
      end,
      'Play again',
      'Farmer',
      'Set out',
      'Camp',
      'Give up',
      'Keep going',
      'Camp',
      'Give up',
    );
    expect((await saved(table, ada)).ending).toBeNull();
    expect(text(await pressAll(ada, asking, 'Yes, give up'))).toMatch(/You turned back.*Your best is/s);
    expect(await best(table, ada)).toBe(first);
  });
});

describe('a control', () => {
  test('acts once when doubled, stale or submitted twice, and never for a stranger', async () => {
    const table = await openTable();
    const [ada, bo] = [table.player(), table.player()];
    const shop = await pressAll(ada, (await ada.command('trail')).message, 'Tycoon');
    const forms = [await ada.press(shop, 'Food'), await ada.press(shop, 'Food')];
    for (const form of forms) await ada.submit(form, { quantity: '100' });
    expect((await saved(table, ada)).vehicle.inventory).toMatchObject({ food: 100, money: 1570 });

    const road = await pressAll(ada, (await ada.command('trail')).message, 'Set out');
    const note = (await bo.press(road, 'West')).message;
    expect([isPrivate(note), text(note)]).toEqual([true, expect.stringContaining('leader makes the moves')]);
    const [one, two] = await Promise.all([ada.press(road, 'West'), ada.press(road, 'West')]);
    const late = await ada.press(shop, /^Buy the load/);
    expect((await saved(table, ada)).route).toEqual([95, 94]);
    expect([text(two.message), text(late.message)]).toEqual([text(one.message), text(one.message)]);
  });

  test('with a bad quantity is refused privately, and changes nothing', async () => {
    const table = await openTable();
    const ada = table.player();
    const shop = await pressAll(ada, (await ada.command('trail')).message, 'Rookie');
    const buying = (await ada.submit(await ada.press(shop, 'Food'), { quantity: ' 1,000 ' })).message;
    const selling = await pressAll(ada, buying, 'Sell…');
    const before = await saved(table, ada);
    for (const [message, good, quantity, words] of [
      ...['-1', '0', '1.5', '1,5', 'lots', '1e2'].map((typed) => [buying, 'Tauros', typed, /whole number/]),
      ...['4', '7', '9999999999'].map((typed) => [buying, 'Tauros', typed, /afford only 3\./]),
      [buying, 'Baskets', '99', /room for only 10 more/],
      [selling, 'Food', '6', /takes 7 lb or more/],
      [selling, 'Food', '1001', /only 1,000 lb to sell/],
    ]) {
      const refusal = (await ada.submit(await ada.press(message, good), { quantity })).message;
      expect([isPrivate(refusal), text(refusal)]).toEqual([true, expect.stringMatching(words)]);
    }
    expect({ ...(await saved(table, ada)), draft: null }).toEqual(before);
    const sold = await ada.submit(await ada.press(selling, 'Food'), { quantity: '100' });
    expect(text(sold.message)).toContain('Sold for $15: 100 lb of food');
  });

  test('in Camp sets the pace and rations, and the road shows what they cost', async () => {
    const table = await openTable();
    const ada = table.player();
    const road = await setOut(ada);
    expect(text(road)).toContain('60 days of food');
    const hurried = await ada.choose(await pressAll(ada, road, 'Camp'), ['gruelling']);
    const { message } = await ada.choose(await pressAll(ada, hurried.message, 'Camp'), ['meagre']);
    expect(text(message)).toMatch(/90 days of food.*Gruelling pace · Meagre rations/s);
    const daysWest = (shown) => Number(text(shown).match(/⬅️.*?(\d+) days/)[1]);
    expect(daysWest(message)).toBeLessThan(daysWest(road));
  });

  test('with too many or too long names is refused', async () => {
    const table = await openTable();
    const ada = table.player();
    const { message } = await ada.command('trail');
    const before = await saved(table, ada);
    for (const [travellers, words] of [
      ['a,b,c,d,e', /4 travellers/],
      ['x'.repeat(33), /32 characters/],
    ]) {
      expect(
        text((await ada.submit(await ada.press(message, 'Names'), { vehicle: 'Bus', travellers })).message),
      ).toMatch(words);
    }
    expect({ ...(await saved(table, ada)), draft: null }).toEqual(before);
  });
});

describe('a screen', () => {
  test('promises no rest without food, and no hunt where nothing is left', async () => {
    const table = await openTable();
    const ada = table.player();
    await setOut(ada);
    const hungry = (hunts) =>
      stage(table, ada, (game) => {
        game.hunted = Array(hunts).fill(game.vehicle.cell);
        game.vehicle.inventory.food = 59;
        game.vehicle.party[0].health = 5;
      });
    expect(text(await hungry(4))).toMatch(
      /Rest: 4 days · heals nobody · ⚠️\sfood runs out.*6–24 lb of food · less than you eat/s,
    );
    const bare = await hungry(9);
    expect([button(bare, 'Forage').disabled, text(bare)]).toEqual([true, expect.stringContaining('nothing is left')]);
  });

  test('states as a risk only what the party has to lose, apart from the news of the way there', async () => {
    const table = await openTable();
    const ada = table.player();
    await setOut(ada);
    const halted = (halt) =>
      stage(table, ada, (game) => {
        Object.assign(game, { halt, news: [{ kind: 'starved' }] });
        Object.assign(game.vehicle.inventory, { food: 7, medicine: 0 });
      });
    expect(text(await halted({ kind: 'river', depth: 2 }))).toMatch(
      /On the way.*food has run out.*Float\*\*: 1 day · ⚠️\sfood runs out\nIf unlucky \(18%\): 2 days · −2 lb/s,
    );
    const fire = text(await halted({ kind: 'event', event: 'fire', member: 0 }));
    expect([fire.includes('−7 lb'), fire.includes('−1 Potion')]).toEqual([true, false]);
  });
});

describe('wild Pokémon', () => {
  test('can be passed by when the box has filled, and an export does not give the answer', async () => {
    const table = await openTable();
    const ada = table.player();
    await setOut(ada);
    const met = await stage(table, ada, (game) => Object.assign(game, { halt: WILD }));
    const { expedition } = (await table.save(ada)).trail;
    expect([expedition.halt.wild.number, expedition.dice, expedition.map.terrain[50]]).toEqual([
      undefined,
      undefined,
      '?',
    ]);
    await table.as(ada, async ({ trainer }) => trainer.box.push(BOX_LIMIT));
    expect(text((await ada.press(met, '#025')).message)).toMatch(/box is full/);
    expect(button(await pressAll(ada, met, 'Move on'), 'West')).toBeDefined();
  });

  test('say that a miss ends the streak, and it does', async () => {
    const table = await openTable();
    const ada = table.player();
    await setOut(ada);
    await table.as(ada, async ({ trainer }) => {
      trainer.streak = 7;
    });
    const met = await stage(table, ada, (game) => Object.assign(game, { halt: WILD }));
    expect(text(met)).toContain('A miss ends your streak');
    expect(text(await pressAll(ada, met, '#024'))).toContain('Your streak ends at 7');
  });

  test.each([
    ['too few', 'number,name\n1,Ant\n2,Bee\n', false],
    ['typeless', 'number,name\n1,Ant\n2,Bee\n3,Cat\n', true],
  ])('from a file of %s species never stop an expedition', async (_, species, catches) => {
    const table = await openTable({ species });
    const ada = table.player();
    expect(text(await playOn(table, ada, await setOut(ada)))).toMatch(/You reached.*cand/s);
    expect((await table.as(ada, readBox)).length > 0).toBe(catches);
  });
});
