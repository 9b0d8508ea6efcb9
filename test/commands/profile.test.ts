import { describe, expect, test } from 'vitest';
import { DAY, dayOf } from '../../src/engine/calendar.ts';
import { routesOf } from '../../src/routes.ts';
import { parseControl } from '../../src/screens/control-id.ts';
import { createSetup } from '../../src/setup.ts';
import { missOne } from '../support/encounters.ts';
import { catchOne, pressAll } from '../support/moves.ts';
import { button, buttons, text } from '../support/player.ts';
import { DEEDS, recordDeed, weeklyQuestOn } from '../support/progress.ts';
import { withBox } from '../support/table.ts';

const routes = routesOf(createSetup());
/** These need a partner or a Pokémon to be named, or are no part of play. */
const NOT_MODES = ['trade', 'duel', 'pokemon', 'settings', 'account', 'help', 'host', 'mod'];

/** Five catches in a row finish the day's first quest, whichever it is. Gives Home. */
async function finishQuest(ash) {
  for (let catches = 0; catches < 5; catches++) await catchOne(ash);
  return (await ash.command('profile')).message;
}

const leadCandy = async (table, ash) => (await table.save(ash)).pokedex.at(-1).candies;

test("a finished quest is claimed once, pays the lead's candy, and is gone the next day", async () => {
  const { table, ash } = await withBox({ number: 901, cp: 3000 });
  const home = await finishQuest(ash);
  const answers = await Promise.all([1, 2].map(() => ash.press(home, 'Claim 15 coins')));
  expect(answers.map(({ message }) => /You claimed|nothing to claim/.exec(text(message))[0]).sort()).toEqual([
    'You claimed',
    'nothing to claim',
  ]);
  expect(await leadCandy(table, ash)).toBe(2);
  expect((await table.save(ash)).wallet.coins).toBe(15);
  table.world.pass(DAY);
  expect(text((await ash.command('profile')).message).match(/\(0\/\d\)/g)).toHaveLength(3);
});

test('Claim after midnight says why it paid nothing', async () => {
  const { table, ash } = await withBox({ number: 901, cp: 3000 });
  const home = await finishQuest(ash);
  table.world.pass(DAY);
  expect(text((await ash.press(home, /Claim/)).message)).toContain('That reward was for another day');
  expect(await leadCandy(table, ash)).toBe(0);
});

test("format 1's Claim button still pays", async () => {
  const { table, ash } = await withBox({ number: 901, cp: 3000 });
  const home = await finishQuest(ash);
  await ash.press(home, { ...button(home, /Claim/), custom_id: `1:profile:claim:${ash.id}::0:` });
  expect(await leadCandy(table, ash)).toBe(2);
});

test('quests go on after a clock that was far ahead is put back', async () => {
  const { table, ash } = await withBox({ number: 901, cp: 3000 });
  table.world.pass(400 * DAY);
  await ash.press(await finishQuest(ash), /Claim/);
  table.world.pass(-400 * DAY);
  expect(text((await ash.command('profile')).message).match(/\(0\/\d\)/g)).toHaveLength(3);
  await ash.press(await finishQuest(ash), /Claim/);
  expect(await leadCandy(table, ash)).toBe(4);
});

test('Home is one press from a result, and with More… leads to every mode', async () => {
  const { ash } = await withBox();
  const home = (await ash.press((await catchOne(ash)).message, 'Home')).message;
  const more = await pressAll(ash, home, 'More…');
  expect(text(more)).toContain('/duel or /trade');
  const reached = new Set();
  for (const screen of [home, more]) {
    for (const control of buttons(screen)) {
      const { message } = await ash.press(screen, control);
      if (message.embeds.length > 0) reached.add(parseControl(control.custom_id).feature);
    }
  }
  const commands = routes.commands.map(({ definition }) => definition.name);
  expect(commands.filter((name) => !NOT_MODES.includes(name) && !reached.has(name))).toEqual([]);
  const inDm = (await ash.in('dm').command('profile')).message;
  expect(button(await pressAll(ash, inDm, 'More…'), 'Leaderboard')).toBeUndefined();
});

test('Records has only what was played', async () => {
  const { ash } = await withBox();
  async function records() {
    return text(await pressAll(ash, (await ash.command('profile')).message, 'More…', 'Records'));
  }
  expect(await records()).toContain('No records yet');
  await catchOne(ash);
  await missOne(ash);
  expect(await records()).toMatch(/\n🎯 50% right in 2 guesses\n💪 Strongest catch: CP [\d,]+$/);
});

describe('the suggestion on Home', () => {
  /** Gives the suggestion's words, and the screen that its button leads to. */
  async function follow(ash) {
    const home = (await ash.command('profile')).message;
    const { message } = await ash.press(home, buttons(home)[0]);
    return [/👉 \*\*(.*)\*\*/.exec(text(home))[1], text(message)];
  }
  const settleIn = (table, ash, more) =>
    table.as(ash, async ({ trainer }) => Object.assign(trainer, { guesses: 20 }, more));

  test('sends a newcomer to search, and back to an open encounter', async () => {
    const { ash } = await withBox();
    expect(await follow(ash)).toEqual([expect.stringContaining('first Pokémon'), expect.stringContaining('appeared')]);
    expect(await follow(ash)).toEqual([expect.stringContaining('is waiting'), expect.stringContaining('appeared')]);
    await catchOne(ash);
    expect((await follow(ash))[0]).toBe('Search for another Pokémon.');
  });

  test('offers an evolution that adds a species', async () => {
    const { ash } = await withBox({ number: 19, candies: 10 });
    expect(await follow(ash)).toEqual(['Evolve to add 1 new species.', expect.stringContaining('Raticate')]);
  });

  test('offers tracking until something is tracked', async () => {
    const { table, ash } = await withBox(...Array.from({ length: 30 }, (_, at) => ({ number: at + 1 })));
    await settleIn(table, ash);
    expect((await follow(ash))[0]).toBe('Claim your new achievement.');
    expect(await follow(ash)).toEqual(['Track a missing species.', expect.stringMatching(/track/i)]);
    await ash.command('track', { species: 'Eevee' });
    expect((await follow(ash))[0]).toBe('Win your first badge.');
  });

  test('leads a full team to its first gym, then through the quests to the puzzle and a new league', async () => {
    const { table, ash } = await withBox(...Array(5).fill({ number: 9 }));
    await settleIn(table, ash);
    expect(await follow(ash)).toEqual([expect.stringContaining('first badge'), expect.stringContaining('Brock')]);
    await settleIn(table, ash, { badges: 1 });
    expect(await follow(ash)).toEqual([expect.stringContaining('Next: '), expect.stringContaining('appeared')]);
    const progress = Object.fromEntries(DEEDS.map((deed) => [deed, 9]));
    await settleIn(table, ash, { encounter: null, quests: { day: dayOf(table.world.now()), progress, claimed: [] } });
    expect(await follow(ash)).toEqual(['Claim your quest rewards.', expect.stringContaining('**45 coins** and **6 ')]);

    const daily = { day: dayOf(table.world.now()), rounds: null, streak: 0, bestStreak: 0, solved: 1 };
    await settleIn(table, ash, { daily: { ...daily, day: daily.day - 1 } });
    expect((await follow(ash))[0]).toBe('Try today’s puzzle.');

    await table.give(ash, ...Array(5).fill({ number: 181, cp: 3000 }));
    await settleIn(table, ash, { daily, speciesCaught: 95 });
    await ash.command('track', { species: 'Eevee' });
    await follow(ash);
    expect(await follow(ash)).toEqual(['Begin the Johto League.', expect.stringContaining('Falkner')]);
  });
});

test('the weekly quest is told of, outlasts the day, and pays once', async () => {
  const { table, ash } = await withBox({ number: 901, cp: 3000 });
  const weeklyNow = () => weeklyQuestOn({ day: 0, reached: 1 }, dayOf(table.world.now()));
  while (weeklyNow().deed !== 'catch') table.world.pass(7 * DAY);
  await table.as(ash, async ({ trainer, now }) => {
    trainer.quests.reached = 1;
    recordDeed(trainer.quests, dayOf(now), 'catch', weeklyNow().goal - 1);
  });
  table.world.pass(DAY);
  expect(text((await catchOne(ash)).message)).toContain('A quest is done');
  table.world.pass(DAY);
  const home = (await ash.command('profile')).message;
  expect(text((await ash.press(home, 'Claim 100 coins')).message)).toContain('You claimed **100 coins**.');
  expect(text((await ash.press(home, 'Claim 100 coins')).message)).toContain('nothing to claim');
  expect((await table.save(ash)).wallet.earned).toEqual({ quest: 100 });
});

test('/help leads with the five core commands, and its pages name every command', async () => {
  const { ash } = await withBox();
  const named = (message) => [...text(message).matchAll(/^`\/([a-z-]+)/gm)].map(([, name]) => name);
  const first = (await ash.command('help')).message;
  expect(named(first)).toEqual(['search', 'pokedex', 'caught', 'transfer', 'battle']);
  const listed = named(first);
  for (const topic of buttons(first).filter(({ custom_id, disabled }) => custom_id.includes(':topic:') && !disabled)) {
    listed.push(...named((await ash.press(first, topic)).message));
  }
  expect(routes.commands.map(({ definition }) => definition.name).filter((name) => !listed.includes(name))).toEqual([]);
});

test('Home and the Pokédex both count a species from a region that is still closed', async () => {
  const { ash } = await withBox({ number: 1 }, { number: 901 });
  expect(text((await ash.command('profile')).message)).toContain('**2** of 152 species');
  expect(text((await ash.command('pokedex')).message)).toContain('**2** of 152 caught');
});
