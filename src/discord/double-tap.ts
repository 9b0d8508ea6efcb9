import { LRUCache } from 'lru-cache';
import type { Game } from '../game/game.ts';
import { isPageArrow } from '../screens/navigation.ts';
import type { Pressed } from './placement.ts';
import type { Answerable } from './respond.ts';

/** Far more than can be pressed within a double tap's time. */
const PRESSES_REMEMBERED = 5000;

function isPageTurn(press: Pressed): boolean {
  if (!press.isButton()) return false;
  const pressed = press.message.resolveComponent(press.customId);
  return pressed !== null && 'emoji' in pressed && isPageArrow(pressed.emoji?.name);
}

/**
 * Gives a function that says whether a press is the second tap of a double tap, which lands on whatever the first one
 * drew under the finger. Only pages may be turned faster than that. Call it as the interaction arrives, before any
 * waiting. All presses on one message reach one process, so memory is enough.
 */
export function createDoubleTapGuard(game: Game): (interaction: Answerable) => boolean {
  const lastActedOn = new LRUCache<string, { at: number; turnsPage: boolean }>({ max: PRESSES_REMEMBERED });

  return function isSecondTap(interaction) {
    if (interaction.isChatInputCommand() || !interaction.message) return false;
    const playerOnMessage = `${interaction.user.id}:${interaction.message.id}`;
    const press = { at: game.now(), turnsPage: isPageTurn(interaction) };
    const last = lastActedOn.get(playerOnMessage);

    const isTooSoon = last !== undefined && press.at >= last.at && press.at - last.at < game.doubleTapMs;
    // A form is never sent by accident, and ignoring it would lose what was typed.
    const isDeliberate = interaction.isModalSubmit() || (press.turnsPage && last?.turnsPage);
    if (isTooSoon && !isDeliberate) return true;
    lastActedOn.set(playerOnMessage, press);
    return false;
  };
}
