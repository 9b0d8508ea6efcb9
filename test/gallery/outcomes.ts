// What a scene and its controls show in one language.
import { embedTexts } from '../../src/playground/stand-in/limits/message.ts';
import { controlsOn } from '../simulation/gestures.ts';
import { createPlayer } from '../support/player.ts';
import { tap } from './gallery.ts';

/** The screen drawn again in that language, and then what each of its controls leads to. */
export async function outcomesIn(locale, { table, player, message, gestures, remember }) {
  const backToScene = remember();
  const backToItsTime = table.world.remember();
  const outcomes = [{ message: await gestures.redraw(message, locale), followUps: [] }];
  table.discord.changeGuild({ locale });
  const reader = createPlayer(table.discord, { ...player, place: player.channelId, locale });
  for (const control of controlsOn(message)) {
    backToScene();
    backToItsTime();
    outcomes.push(await tap(reader, message, control));
  }
  backToScene();
  backToItsTime();
  return outcomes;
}

function controlTexts({ label, placeholder, options = [] }) {
  return [label, placeholder, ...options.flatMap((option) => [option.label, option.description])];
}

export function formTexts(modal) {
  return modal ? [modal.title, ...modal.components.map(({ label }) => label)] : [];
}

export function buttonLabels(message) {
  return message?.components.flatMap((row) => row.components.flatMap(({ label }) => label ?? [])) ?? [];
}

function messageTexts({ content, embeds, components, files }) {
  const controls = components.flatMap((row) => row.components);
  const altTexts = files.map(({ description }) => description);
  return [content, ...embeds.flatMap(embedTexts), ...controls.flatMap(controlTexts), ...altTexts];
}

/** Every piece of text that a player reads in an outcome. */
export function textsOf({ message, modal, choices = [], followUps }) {
  const messages = [message, ...followUps].filter(Boolean);
  const hints = modal?.components.map(({ component }) => component.placeholder) ?? [];
  const suggestions = choices.map(({ name }) => name);
  return [...messages.flatMap(messageTexts), ...formTexts(modal), ...hints, ...suggestions].filter(Boolean);
}
