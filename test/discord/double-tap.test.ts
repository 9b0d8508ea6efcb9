import { expect, test } from 'vitest';
import { earnCoins } from '../../src/game/coins/coins.ts';
import { addCandy } from '../../src/game/collection/dex.ts';
import { gallery, openScene } from '../gallery/gallery.ts';
import { controlsOn } from '../simulation/gestures.ts';
import { catchOne, pressAll, rightGuess, wrongGuess } from '../support/moves.ts';
import { button, text } from '../support/player.ts';
import { openTable, withBox } from '../support/table.ts';

async function afterSearchAgain(env) {
  const table = await openTable({ env });
  const ash = table.player();
  const caught = await catchOne(ash);
  table.world.pass(5000);
  return { table, ash, wild: (await ash.press(caught.message, 'Search again')).message };
}

test('a guess within 600 ms of the last press is only acknowledged, and a later one counts', async () => {
  const { table, ash, wild } = await afterSearchAgain({ DOUBLE_TAP_MS: '600' });
  table.world.pass(599);
  const { message, ignored } = await ash.press(wild, rightGuess(wild));
  expect(ignored).toBe(true);
  expect([text(message), message.components, message.files]).toEqual([text(wild), wild.components, wild.files]);
  expect((await table.save(ash)).trainer.guesses).toBe(1);
  table.world.pass(1);
  expect(text((await ash.press(wild, rightGuess(wild))).message)).toContain('You caught');
});

test('DOUBLE_TAP_MS=0 takes every press', async () => {
  const { ash, wild } = await afterSearchAgain({ DOUBLE_TAP_MS: '0' });
  expect(text((await ash.press(wild, rightGuess(wild))).message)).toContain('You caught');
});

test('a press on another message is no second tap', async () => {
  const { ash } = await afterSearchAgain({ DOUBLE_TAP_MS: '600' });
  const { message: copy } = await ash.command('search');
  expect(text((await ash.press(copy, rightGuess(copy))).message)).toContain('You caught');
});

/** Switches the guard on, once a scene has been set without it. */
function guard({ game, world }) {
  game.doubleTapMs = 600;
  world.pass(600);
}

/** More than a team holds, so that some are duplicates. */
const CATERPIES = Array(8).fill({ number: 10 });

const galleryScene = (title) => gallery.find((scene) => scene.title === title);

/** A trainer with duplicates, coins and the candy to evolve them, who types a command and presses these buttons. */
function typing(command, ...labels) {
  async function stage(table) {
    const player = table.player();
    await table.give(player, ...CATERPIES, { number: 13 });
    await table.as(player, async (turn) => {
      for (const number of [10, 13]) await addCandy(turn, turn.game.catalog.byNumber.get(number), 100);
      await earnCoins(turn, 'gift', 1000);
    });
    return { player, message: await pressAll(player, (await player.command(command)).message, ...labels) };
  }
  return { stage };
}

test.each([
  ['a wrong number in /search', typing('search'), wrongGuess, /is \*\*#\d+\*\*, not #/],
  ['Claim', galleryScene('profile: Home with quests to claim'), /Claim/, /[Cc]laimed/],
  ['Evolve all', typing('caught', /Evol/), /Evolve all/, /evolved/],
  ['Buy', typing('shop', 'Radar'), /^Buy/, /Radar/],
  ['Undo', galleryScene('transfer: one sent'), 'Undo', /back/],
  ['Clear duplicates', typing('transfer'), /duplicates/, /\?/],
  ['Attack in /daily', typing('daily'), 'Attack', /Round 2/],
  ['Attack in a duel', galleryScene('duel: a round'), 'Attack', /Round 2/],
  ["a gym's Challenge", typing('gym'), /^Challenge/, /Round 1/],
])('twice on %s is once, wherever the second tap lands', async (_, scene, wanted, words) => {
  const { table, player, message, rows } = await openScene(scene);
  guard(table);
  const { message: drawn } = await player.press(message, typeof wanted === 'function' ? wanted(message) : wanted);
  expect(text(drawn)).toMatch(words);
  const saved = new Map(rows());
  table.world.pass(200);
  const landings = controlsOn(drawn).filter(({ label }) => label);
  expect(landings).not.toEqual([]);
  for (const second of landings) expect((await player.press(drawn, second)).ignored).toBe(true);
  expect(table.discord.message(drawn.id)).toBe(drawn);
  expect(rows()).toEqual(saved);
});

test("the Attack that ends a duel's round does not choose for the next", async () => {
  const { table, player, message } = await openScene(galleryScene('duel: waiting for the rival'));
  const rivalId = message.origin.person.id;
  const rival = table.player({ id: rivalId, name: message.origin.person.name });
  expect(rivalId).not.toBe(player.id);
  guard(table);
  const { message: nextRound } = await rival.press(message, 'Attack');
  table.world.pass(200);
  expect((await rival.press(nextRound, 'Attack')).ignored).toBe(true);
  // Had the rival's choice been locked in, this would play the round.
  const { message: waiting } = await player.press(nextRound, 'Attack');
  expect(text(waiting).match(/Round \d+/)[0]).toBe(text(nextRound).match(/Round \d+/)[0]);
});

test('a player who taps Transfer every 500 ms is heard at the second tap', async () => {
  const { table, ash } = await withBox(...CATERPIES);
  guard(table);
  const question = await pressAll(ash, (await ash.command('transfer')).message, /duplicates/);
  table.world.pass(500);
  expect((await ash.press(question, /^Transfer/)).ignored).toBe(true);
  table.world.pass(500);
  expect(button((await ash.press(question, /^Transfer/)).message, 'Undo')).toBeDefined();
});

test('a form can be opened again once dismissed, and is taken however soon it is sent', async () => {
  const { table, ash } = await withBox({ number: 25 });
  guard(table);
  const { message: card } = await ash.command('pokemon', { pokemon: 'Pikachu' });
  expect((await ash.press(card, /name/i)).modal).toBeDefined();
  table.world.pass(600);
  const form = await ash.press(card, /name/i);
  const { custom_id } = form.modal.components[0].component;
  expect(text((await ash.submit(form, { [custom_id]: 'Sparky' })).message)).toContain('Sparky');
});

test('pages turn at any speed, but not on the second tap of another control', async () => {
  const { table, ash } = await withBox(...Array.from({ length: 60 }, (_, at) => ({ number: at + 1 })));
  guard(table);
  const second = await pressAll(ash, (await ash.command('caught')).message, 'Next');
  const third = await ash.press(second, 'Next');
  expect(text(third.message)).not.toBe(text(second));
  expect((await ash.press(third.message, 'Home')).ignored).toBe(true);

  table.world.pass(600);
  await ash.press(third.message, /^Sort|^By /);
  expect((await ash.press(third.message, 'Next')).ignored).toBe(true);
});
