// The second tap of a double tap lands on whatever the first one drew, so every control of that screen is tried.
import { expect } from 'vitest';
import { parseControl } from '../../../src/screens/control-id.ts';
import { controlsOn } from '../../simulation/gestures.ts';
import { isPrivate } from '../../support/player.ts';
import { instantWrites, tap } from '../gallery.ts';

const DOUBLE_TAP_MS = 600;

function nameOf({ custom_id }) {
  const { feature, verb } = parseControl(custom_id);
  return `${feature}:${verb}`;
}

export async function sweepDoubleTaps({ table, player, message, rows, remember }) {
  table.game.doubleTapMs = DOUBLE_TAP_MS;
  const backToScene = remember();
  const slips = [];

  for (const first of controlsOn(message)) {
    backToScene();
    table.world.pass(DOUBLE_TAP_MS);
    const drawn = await tap(player, message, first);
    const afterFirst = [...rows()];
    const backToFirst = remember();
    // The finger may also come down before the new screen does.
    const landings = [
      [message, first],
      ...(drawn.updated ? controlsOn(drawn.message) : []).map((one) => [drawn.message, one]),
    ];

    for (const [screen, second] of landings) {
      backToFirst();
      table.world.pass(200);
      const answer = await tap(player, screen, second);
      const pair = `${nameOf(first)}, then ${nameOf(second)}`;
      if (answer.silent) slips.push(`${pair} went unanswered`);
      if (instantWrites.has(nameOf(second))) continue;
      if (JSON.stringify([...rows()]) !== JSON.stringify(afterFirst)) slips.push(`${pair} changed the save`);
      const posted = answer.message && !answer.updated && !isPrivate(answer.message);
      if (posted && isPrivate(screen) && parseControl(second.custom_id).verb !== 'open')
        slips.push(`${pair} published`);
    }
  }
  expect(slips).toEqual([]);
}
