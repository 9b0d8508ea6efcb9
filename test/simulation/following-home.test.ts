// A player who does only what Home suggests, by reading screens and pressing their controls.

import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { parseControl } from '../../src/screens/control-id.ts';
import { guesses, pickOption, rightGuess, wrongGuess } from '../support/moves.ts';
import { button, buttons, selects, text } from '../support/player.ts';
import { isRelease } from '../support/release.ts';
import { openTable } from '../support/table.ts';
import { playOn, pressAll } from '../support/trail.ts';

const DAYS = isRelease ? 30 : 10;
const STEPS_A_DAY = isRelease ? 60 : 14;
const STEPS_AS_NEWCOMER = 14;
const MISSES_ONE_IN = 9;

const press = async (player, message, control) => (await player.press(message, control)).message;
const pickFirst = async (player, message) => (await pickOption(player, message, /./)).message;
const withVerb = (message, ...verbs) =>
  verbs.map((verb) => buttons(message).find(({ custom_id }) => parseControl(custom_id)?.verb === verb)).find(Boolean);

async function fight(player, first) {
  let message = first;
  while (button(message, 'Forfeit')) {
    const move = withVerb(message, 'fight-on', 'attack');
    message = move ? await press(player, message, move) : await pickFirst(player, message);
  }
}

async function transferOne(player, menu) {
  const result = await pickFirst(player, await pickFirst(player, menu));
  if (withVerb(result, 'send')) await press(player, result, withVerb(result, 'send'));
}

async function grow(player, card, step) {
  const result = await press(player, card, step.includes('Evolve') ? 'Evolve' : 'Power up');
  if (selects(result).length > 0) await pickFirst(player, result);
}

/** What the player does on the screen that Home opened, by its feature. A control that is missing fails the test. */
const ACTS = {
  profile: async () => {},
  search: (player, wild, _, misses) => press(player, wild, misses ? wrongGuess(wild) : rightGuess(wild)),
  caught: (player, preview) => press(player, preview, withVerb(preview, 'evolve-all')),
  track: pickFirst,
  transfer: transferOne,
  pokemon: grow,
  gym: async (player, lobby) => fight(player, await press(player, lobby, 'Challenge')),
  async battle(player, draft) {
    let message = draft;
    while (!button(message, 'Forfeit')) message = await press(player, message, buttons(message).find(isGreen));
    await fight(player, message);
  },
  // It is a quest only from 500 catches, which a short run does not reach.
  ...(isRelease && {
    async trail(player, lobby, _step, _misses, table) {
      await playOn(table, player, await pressAll(player, lobby, /^(Tycoon|Banker)$/, /^Buy the load/, 'Set out'));
    },
  }),
};

const isGreen = ({ style }) => style === 3;
const stepOn = (home) => /👉 \*\*(.*)\*\*/.exec(text(home))[1];
const questsOn = (home) => home.embeds[0].fields[0].value;

test(`a player who only follows Home for ${DAYS} days can always take its step`, { timeout: 300_000 }, async () => {
  const table = await openTable({ seed: 7 });
  const ash = table.player();
  const opened = new Set();
  let searches = 0;
  for (let day = 0; day < DAYS; day++) {
    let home = (await ash.command('profile')).message;
    for (let steps = 0; steps < STEPS_A_DAY; steps++) {
      const step = stepOn(home);
      const [next] = buttons(home);
      const { feature } = parseControl(next.custom_id);
      expect(buttons(home).length).toBeLessThanOrEqual(day === 0 && steps < STEPS_AS_NEWCOMER ? 7 : 10);
      expect(text(home)).not.toContain('Finish the daily puzzle');
      opened.add(feature);

      const screen = await press(ash, home, next);
      if (guesses(screen).length > 0) searches++;
      await ACTS[feature](ash, screen, step, searches % MISSES_ONE_IN === 0, table);

      // Only a guess or a battle that has to be won can fail. Every other step must show at Home.
      const after = (await ash.command('profile')).message;
      const mayFail = feature === 'search' || step.includes('Win a `/battle`');
      if (!mayFail) expect(text(after), `day ${day}: ${step}\n${questsOn(home)}`).not.toBe(text(home));
      home = after;
    }
    table.world.pass(DAY);
  }
  expect([...opened].sort()).toEqual(Object.keys(ACTS).sort());
  expect((await table.save(ash)).trainer.badges).toBeGreaterThan(0);
});
