import { setTimeout as sleep } from 'node:timers/promises';
import { REST } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createMessageUpdates } from '../../src/discord/message-updates.ts';
import { offer, openTradeWith } from '../support/moves.ts';
import { button, text } from '../support/player.ts';
import { changeRaid, isWon, startRaid, suggestedMove } from '../support/raids.ts';
import { openTable, withPair } from '../support/table.ts';

/** Makes the bot's next answer reach Discord 400 ms late. It resolves when that answer has set out. */
function delayNextAnswer() {
  const { request } = REST.prototype;
  const spy = vi.spyOn(REST.prototype, 'request');
  onTestFinished(() => spy.mockRestore());
  return new Promise((setOut) => {
    spy.mockImplementationOnce(async function (options) {
      setOut();
      await sleep(400);
      return request.call(this, options);
    });
  });
}

/** Makes two presses, of which the first is answered late. Gives the message as it then stands. */
async function overtake(table, message, first, second) {
  const hasSetOut = delayNextAnswer();
  const late = first();
  await hasSetOut;
  await second();
  await late;
  return table.discord.messages().find(({ id }) => id === message.id);
}

describe('an update that reaches Discord late', () => {
  test("does not take Collect from a won raid's message", async () => {
    const table = await openTable();
    const [ash, misty] = [table.player(), table.player()];
    const message = await startRaid(ash);
    const move = suggestedMove(message);
    await ash.press(message, move);
    const { message: shown } = await ash.command('raid');
    async function finish() {
      await changeRaid(table, ({ boss }) => Object.assign(boss, { health: 1 }));
      await ash.press(shown, suggestedMove(shown));
    }
    expect(isWon(await overtake(table, shown, () => misty.press(shown, suggestedMove(shown)), finish))).toBe(true);
  });

  test('does not bring back a trade that was called off', async () => {
    const { table, ash, misty, ashIds } = await withPair([{ number: 25 }], [{ number: 7 }]);
    const message = await openTradeWith(ash, misty);
    const cancel = () => misty.press(message, /^Cancel/);
    const after = await overtake(table, message, () => offer(ash, message, ashIds[0]), cancel);
    expect(button(after, /^Accept/), text(after)).toBeUndefined();
  });
});

describe("a message's updates", () => {
  function watch() {
    const updateMessage = createMessageUpdates();
    const shown = [];
    const show = async ({ content }) => void shown.push(content);
    const update = (decidedAt, send = show, messageId = 'a') =>
      updateMessage(messageId, { screen: { content: decidedAt }, decidedAt }, send);
    return { shown, update };
  }

  test('leave out one that was decided before what is shown', async () => {
    const { shown, update } = watch();
    expect([await update(2), await update(1), await update(3)]).toEqual([true, false, true]);
    expect(shown).toEqual([2, 3]);
  });

  test('send only the newest of a crowd, and with the next token if one fails', async () => {
    const { shown, update } = watch();
    const [failed] = await Promise.allSettled([update(3, () => Promise.reject(new Error())), update(1), update(2)]);
    expect([failed.status, shown]).toEqual(['rejected', [3]]);
  });

  test('do not hold up another message', async () => {
    const { update } = watch();
    update(2, () => new Promise(() => {}));
    expect(await update(1, undefined, 'b')).toBe(true);
  });
});
