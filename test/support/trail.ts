// Expeditions played through the real client.
import { expect } from 'vitest';
import { expeditions } from '../../src/modes/trail/records.ts';
import { sightOf } from '../../src/modes/trail/rules/expedition.ts';
import { legalActions } from '../../src/modes/trail/rules/legal-moves.ts';
import { themeOf } from '../../src/modes/trail/themes.ts';
import { careful } from '../modes/trail/policies.ts';
import { rightGuess } from './moves.ts';
import { buttons } from './player.ts';

export const saved = (table, player) => table.game.store.peek(expeditions, player.id);

export async function pressAll(player, first, ...labels) {
  let message = first;
  for (const label of labels) ({ message } = await player.press(message, label));
  return message;
}

/** Starts an expedition with the most money and the one-press load, and leaves the first depot. */
export async function setOut(player) {
  return pressAll(player, (await player.command('trail')).message, /^(Tycoon|Banker)$/, /^Buy the load/, 'Set out');
}

/** Changes the saved expedition, and shows it again. */
export async function stage(table, player, change) {
  await table.as(player, async ({ tx }) => void change(await tx.edit(expeditions, player.id)));
  return (await player.command('trail')).message;
}

/** Starves the party on its next move, which ends the expedition three moves from the start. */
export async function perish(table, player) {
  const message = await stage(table, player, ({ vehicle }) => {
    vehicle.cell = 93;
    vehicle.inventory.food = 0;
    for (const member of vehicle.party) member.health = 1;
  });
  return pressAll(player, message, 'West');
}

/** Presses the controls for the careful policy's moves until `done`, or the end. Wild Pokémon are guessed rightly. */
export async function playOn(table, player, first, done = (_game) => false) {
  let message = first;
  for (let game = await saved(table, player); !game.ending && !done(game); game = await saved(table, player)) {
    const [sight, theme] = [sightOf(game), themeOf(table.game, game.theme)];
    const { kind, choice = '' } = careful(sight, theme, legalActions(sight, theme));
    const drawn = buttons(message).find(
      ({ custom_id }) => custom_id.includes(`:${kind}:`) && custom_id.endsWith(`:${choice}`),
    );
    const outcome =
      kind === 'pace' || kind === 'rations'
        ? await player.choose(await pressAll(player, message, 'Camp'), [choice])
        : await player.press(message, kind === 'guess' ? rightGuess(message, table.game.catalog) : drawn);
    expect(outcome.updated).toBe(true);
    ({ message } = outcome);
  }
  return message;
}
