import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../src/engine/calendar.ts';
import { findInBox, removeFromBox } from '../../../src/game/collection/box.ts';
import { damage } from '../../support/damage.ts';
import { catchOne, rightGuess } from '../../support/moves.ts';
import { button, isPrivate, text } from '../../support/player.ts';
import { rowsOf } from '../../support/rows.ts';
import { openTable, withBox, withPair } from '../../support/table.ts';

const species = (...numbers) => numbers.map((number) => ({ number }));
const said = async (answer) => text((await answer).message);

describe('another trainer', () => {
  test('is compared in both directions, rarest first and with no number to learn from', async () => {
    const { ash, misty } = await withPair(species(1, 4), species(1, 7, 150, 152));
    const { message: profile } = await ash.command('profile', { trainer: misty });
    expect(text(profile)).toContain('Species: **4** · you 2');
    const { message: theirs } = await ash.press(profile, '3 that you lack');
    expect(text(theirs)).toMatch(/Misty has caught 3 species that you lack\n👑\sMewtwo/);
    expect(text(theirs)).not.toMatch(/Bulbasaur|150|007/);
    expect(await said(ash.press(theirs, '1 that they lack'))).toMatch(/that Misty lacks\nCharmander$/);

    const inJohto = await ash.command('pokedex', { trainer: misty, region: 'johto', order: 'seen' });
    expect(text(inJohto.message)).toMatch(/1 species that you lack.*Chikorita/s);
    await expect.poll(() => inJohto.followUps.map(text)).toEqual([expect.stringContaining('were left out')]);
  });

  test('has their strongest catch shown as a catch, since their box may hold a higher CP', async () => {
    const { table, ash, misty } = await withPair(species(1), [{ number: 149, cp: 2949 }]);
    await table.as(misty, async ({ trainer }) => Object.assign(trainer, { bestCp: 1785 }));
    expect(await said(ash.command('profile', { trainer: misty }))).toContain('Best catch: **CP 1,785** · you 0');
  });

  test('has every species on exactly one page', async () => {
    const numbers = Array.from({ length: 45 }, (_, at) => at + 1);
    const { table, ash, misty } = await withPair([], species(...numbers));
    let { message } = await ash.command('pokedex', { trainer: misty });
    const listed = [];
    for (;;) {
      listed.push(...message.embeds[0].description.replace(/[💎👑]\s/gu, '').split(' · '));
      if (button(message, 'Next').disabled) break;
      ({ message } = await ash.press(message, 'Next'));
    }
    expect(listed.sort()).toEqual(numbers.map((number) => table.game.catalog.byNumber.get(number).name).sort());
  });

  test('can hide, from old buttons too, and still sees their own', async () => {
    const { table, ash, misty } = await withPair(species(1), species(7));
    const { message: profile } = await ash.command('profile', { trainer: misty });
    const { message: privacy } = await misty.command('account privacy');
    const { message: hidden } = await misty.press(privacy, 'Hide it');
    expect(isPrivate(hidden)).toBe(true);
    expect(await said(misty.press(privacy, 'Hide it'))).toContain('already');
    const looks = [
      ash.command('profile', { trainer: misty }),
      ash.command('pokedex', { trainer: misty }),
      ash.press(profile, /you lack/),
    ];
    for (const look of looks) expect(await said(look)).toContain('nothing to show');
    expect(await said(misty.command('profile', { trainer: misty }))).toContain('🏠 Misty');
    expect((await table.save(misty)).showcase.hidden).toBe(true);
    await misty.press(hidden, 'Let others see it');
    expect(await said(ash.press(profile, /you lack/))).toContain('Squirtle');
  });

  test('who never played is not stored, and a bot is refused', async () => {
    const { table, ash } = await withBox();
    const stranger = table.player();
    for (const name of ['profile', 'pokedex']) {
      expect(await said(ash.command(name, { trainer: stranger }))).toContain('nothing to show');
      expect(await said(ash.command(name, { trainer: table.player({ bot: true }) }))).toContain('Bots');
    }
    await table.stop();
    expect(JSON.stringify(await rowsOf(table.databasePath))).not.toContain(stranger.id);
  });

  test.each(['trainer', 'dex', 'box', 'showcase'])('whose %s is unreadable is not shown', async (kind) => {
    const table = await openTable({ expectErrors: true });
    const [ash, misty] = [table.player(), table.player()];
    await table.give(misty, { number: 150 });
    await misty.press((await misty.command('pokemon', { pokemon: 'Mewtwo' })).message, 'Show off');
    await damage(table, `${kind}:${misty.id}%`);
    expect(await said(ash.command('profile', { trainer: misty }))).toContain('nothing to show');
  });
});

describe('showing off', () => {
  async function withShinyCatch(replies) {
    const table = await openTable();
    const ash = table.player({ name: 'Ash', manager: true });
    await ash.choose((await ash.command('settings')).message, [replies], /Who sees/);
    const { message } = await ash.command('search');
    await table.as(ash, async ({ trainer }) => Object.assign(trainer.encounter.wild, { shiny: true }));
    return { table, ash, caught: (await ash.press(message, rightGuess(message))).message };
  }

  test.each(['public', 'mixed', 'private'])('with %s replies, one press posts a shiny for good', async (replies) => {
    const { table, ash, caught } = await withShinyCatch(replies);
    const { message: post, updated } = await ash.press(caught, 'Show off');
    expect([updated, isPrivate(post), text(post)]).toEqual([false, false, expect.stringContaining('Ash has a shiny')]);
    await ash.press(caught, 'Search again');
    for (const label of ['Home', 'Find your own']) await ash.press(post, label);
    expect(table.discord.message(post.id)).toBe(post);
  });

  test('is limited to once a minute, whatever a wrong clock stored', async () => {
    const { table, ash, caught } = await withShinyCatch('public');
    const isPosted = async () => !isPrivate((await ash.press(caught, 'Show off')).message);
    expect([await isPosted(), await isPosted()]).toEqual([true, false]);
    table.world.pass(MINUTE);
    expect(await isPosted()).toBe(true);
    table.world.pass(-400 * DAY);
    expect(await isPosted()).toBe(true);
  });

  test('is for a shiny or a legendary that the trainer still holds', async () => {
    const { table, ash, ids } = await withBox({ number: 150 }, { number: 1 });
    expect(button((await catchOne(ash)).message, 'Show off')).toBeUndefined();
    const { message: card } = await ash.command('pokemon', { pokemon: 'Mewtwo' });
    const control = button(card, 'Show off');
    const forged = { ...control, custom_id: control.custom_id.replace(ids[0], ids[1]) };
    expect(await said(ash.press(card, forged))).toContain('that one is not');
    await table.as(ash, async (turn) => removeFromBox(turn, [await findInBox(turn, ids[0])]));
    expect(await said(ash.press(card, control))).toContain('that one is not');
  });
});
