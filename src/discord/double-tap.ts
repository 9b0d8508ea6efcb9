import { LRUCache } from 'lru-cache';
import type { Game } from '../game/game.ts';
import { parseControl } from '../screens/control-id.ts';
import { isGuarded } from '../screens/verbs.ts';
import type { Answerable } from './respond.ts';

/** Far more than can be pressed within a double tap's time. */
const PRESSES_REMEMBERED = 5000;

/**
 * Gives a function that notes each press, and says whether it is a second tap on a guarded control. Call it as the
 * interaction arrives, before any waiting. All presses on one message reach one process, so memory is enough.
 */
export function createDoubleTapGuard(game: Game): (interaction: Answerable) => boolean {
  const lastPresses = new LRUCache<string, number>({ max: PRESSES_REMEMBERED });

  return function isSecondTap(interaction) {
    if (interaction.isChatInputCommand() || !interaction.message) return false;
    const playerOnMessage = `${interaction.user.id}:${interaction.message.id}`;
    const now = game.now();
    const last = lastPresses.get(playerOnMessage);
    lastPresses.set(playerOnMessage, now);

    // A form is never sent by accident, and ignoring it would lose what was typed.
    if (last === undefined || interaction.isModalSubmit()) return false;
    if (now < last || now - last >= game.doubleTapMs) return false;
    const control = parseControl(interaction.customId);
    return control !== undefined && isGuarded(control.feature, control.verb);
  };
}
