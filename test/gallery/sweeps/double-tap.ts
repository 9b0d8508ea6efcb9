// The second tap of a double tap lands on whatever the first one drew, so every control of that screen is tried.
import { expect } from 'vitest';
import { isPageArrow } from '../../../src/screens/navigation.ts';
import { controlsOn } from '../../simulation/gestures.ts';
import { tap } from '../gallery.ts';

const DOUBLE_TAP_MS = 600;

const turnsPage = ({ emoji }) => isPageArrow(emoji?.name);

export async function sweepDoubleTaps({ table, player, message, rows, remember, settled }) {
  const { game, world, discord } = table;
  game.doubleTapMs = DOUBLE_TAP_MS;
  const backToScene = remember();
  const save = () => JSON.stringify([...rows()]);
  const slips = [];

  for (const first of controlsOn(message)) {
    backToScene();
    world.pass(2 * DOUBLE_TAP_MS);
    const drawn = await tap(player, message, first);
    await settled();
    if (drawn.ignored) slips.push(`${first.custom_id} was ignored`);
    const afterFirst = save();
    const rewinds = [remember(), world.remember()];
    // The finger may also come down before the new screen does.
    const landings = [
      [message, first],
      ...(drawn.updated ? controlsOn(drawn.message) : []).map((one) => [drawn.message, one]),
    ];

    for (const [screen, second] of landings) {
      for (const rewind of rewinds) rewind();
      world.pass(200);
      const shown = discord.messages();
      const answer = await tap(player, screen, second);
      const pair = `${first.custom_id}, then ${second.custom_id}`;
      if (save() !== afterFirst) slips.push(`${pair} changed the save`);
      if (turnsPage(first) && turnsPage(second)) {
        if (answer.ignored || answer.silent) slips.push(`${pair} turned no page`);
        continue;
      }
      const isSameScreen = discord.messages().every((one, at) => one === shown[at]);
      if (!answer.ignored || !isSameScreen) slips.push(`${pair} changed the screen`);
    }
  }
  expect(slips).toEqual([]);
}
