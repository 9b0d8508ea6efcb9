// The example pack has its own species and terms, so nothing of the bundled game may show.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ITEMS } from '../../src/engine/items.ts';
import { drawPortrait } from '../../src/pictures/scenes.ts';
import { bundledSprites } from '../../src/pictures/sprites.ts';
import { isBranch } from '../../src/playground/stand-in/limits/commands.ts';
import { worldView } from '../../src/playground/views.ts';
import { CANDY_SPRITE } from '../../src/screens/shop/parts.ts';
import { textsOf } from '../gallery/outcomes.ts';
import { controlsOn } from '../simulation/gestures.ts';
import { franchiseWordsIn } from '../support/franchise.ts';
import { openTable, scratchFolder } from '../support/table.ts';

const PRESSES_AFTER_A_COMMAND = 12;

function openExample() {
  const packsFolder = scratchFolder();
  cpSync('data/example', join(packsFolder, 'mossdex'), { recursive: true });
  return openTable({ packsFolder });
}

function commandTexts({ name, description, options = [], choices = [] }) {
  return [name, description, ...choices.map((choice) => choice.name), ...options.flatMap(commandTexts)];
}

/** The commands and subcommands that need no option. */
function barePaths({ name, options = [] }) {
  if (options.some(isBranch)) return options.flatMap(barePaths).map((path) => `${name} ${path}`);
  return options.some(({ required }) => required) ? [] : [name];
}

const withFranchiseWords = (texts) => [...new Set(texts)].filter((text) => franchiseWordsIn(text).length > 0);

test("no command, and nothing on the playground's page, has a word of the bundled game", async () => {
  const { discord, game } = await openExample();
  const page = worldView(discord, game.content.words);
  const pageTexts = page.languages.flatMap(({ texts }) => texts.map(([, text]) => text));
  const names = [page.bot, ...page.players, ...page.channels].map(({ name }) => name);
  expect(withFranchiseWords([...discord.commands.flatMap(commandTexts), ...pageTexts, ...names])).toEqual([]);
});

test('no screen has a word of the bundled game', { timeout: 120_000 }, async () => {
  const table = await openExample();
  const player = table.player({ name: 'Robin', manager: true });
  await table.give(player, ...[1, 1, 3, 5, 7, 9, 12].map((number) => ({ number, cp: 900 })));
  const texts = [];
  const pressed = new Set();
  const kindOf = ({ custom_id, label }) => `${custom_id.split(':', 3)} ${label}`;

  /** Presses each kind of control once in the whole test, going on from wherever a press leads. */
  async function explore(outcome, presses) {
    texts.push(...textsOf(outcome), ...(outcome.message?.files.map(({ name }) => name) ?? []));
    while (outcome.message && presses.left > 0) {
      const message = table.discord.message(outcome.message.id);
      const control = controlsOn(message).find((one) => (one.options || one.label) && !pressed.has(kindOf(one)));
      if (!control) return;
      pressed.add(kindOf(control));
      presses.left--;
      const values = control.options?.slice(0, control.min_values || 1).map(({ value }) => value);
      await explore(await (values ? player.choose(message, values, control) : player.press(message, control)), presses);
    }
  }

  const paths = table.discord.commands.flatMap(barePaths).filter((path) => !/^host|delete/.test(path));
  for (const path of [...paths, ...paths]) await explore(await player.command(path), { left: PRESSES_AFTER_A_COMMAND });
  expect(pressed.size).toBeGreaterThan(100);
  // The example's region is the Fen, and a bundled league happens to have a Fen Badge too.
  expect(withFranchiseWords(texts.map((text) => text.replace(/Fen Badge \d/g, '')))).toEqual([]);
});

test('each item, the ball and the unknown figure have a picture of their own', async () => {
  const { sprites, types, trailThemes } = (await openExample()).game.content;
  const bundled = bundledSprites();
  const gems = new Set([...types.looks.values()].map(({ gem }) => gem));
  const paths = [...Object.values(ITEMS).map(({ sprite }) => sprite), CANDY_SPRITE, ...gems];
  const pixelsFrom = (source) => paths.map((path) => source.itemSpriteOf(path).pixels.join());
  expect(new Set([...pixelsFrom(sprites), ...pixelsFrom(bundled)]).size).toBe(2 * paths.length);
  expect(sprites.spriteOf({ sprite: null })).not.toEqual(bundled.spriteOf({ sprite: null }));

  const BALL_RED = 0xee3b3b;
  const caught = { kind: 'portrait', moment: 'caught', look: { sprite: null } };
  const hasBall = (source) => drawPortrait(caught, source).pixels.includes(BALL_RED);
  expect([hasBall(bundled), hasBall(sprites)]).toEqual([true, false]);
  expect(trailThemes.flatMap(({ file }) => file.animalSprite ?? [])).toEqual([]);
});
