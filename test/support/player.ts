// A player for tests: types commands, uses the controls that a message really shows, and reads what comes back.

import { ComponentType, MessageFlags } from 'discord.js';
import { embedTexts } from '../../src/playground/stand-in/limits/message.ts';
import { dmChannelId, newId, privateChatId } from '../../src/playground/stand-in/world.ts';
import { inPacksWords, typedOnPack, withPacksNames } from './stand-ins.ts';

const controls = (message) => message.components.flatMap((row) => row.components);
const matches = (wanted, words = '') => (typeof wanted === 'string' ? words === wanted : words.search(wanted) !== -1);
const isPattern = (wanted) => typeof wanted === 'string' || wanted instanceof RegExp;

/** The content and every embed's words, with their markdown. Controls are read with `buttons` and `selects`. */
export const text = (message) => [message.content, ...message.embeds.flatMap(embedTexts)].filter(Boolean).join('\n');
export const buttons = (message) => controls(message).filter(({ type }) => type === ComponentType.Button);
export const button = (message, label) =>
  buttons(message).find((candidate) => matches(inPacksWords(label), candidate.label));
export const selects = (message) => controls(message).filter(({ type }) => type !== ComponentType.Button);
export const isPrivate = (message) => Boolean(message.flags & MessageFlags.Ephemeral);

function usable(message, control, wanted) {
  if (control && !control.disabled) return control;
  const shown = controls(message).map(({ label, placeholder }) => `[${label ?? placeholder}]`);
  throw new Error(`${wanted} is ${control ? 'disabled' : 'missing'} on:\n${text(message)}\n${shown.join(' ')}`);
}

function selectFor(message, values, placeholder) {
  const offers = ({ options }) => !options || values.every((value) => options.some((o) => o.value === value));
  const named = (select) => placeholder === undefined || matches(placeholder, select.placeholder);
  const found = selects(message).find((select) => named(select) && offers(select));
  const select = usable(message, found, `A select ${placeholder ?? ''} offering ${JSON.stringify(values)}`);
  const { min_values = 1, max_values = 1 } = select;
  if (values.length >= min_values && values.length <= max_values) return select;
  throw new Error(`The select takes ${min_values} to ${max_values} values, not ${values.length}.`);
}

/** `place` is `server`, `dm`, `private` (a chat reached through a user install) or a channel's id. */
export function createPlayer(
  standIn,
  { name = 'Trainer', manager = false, bot = false, place = 'server', id = newId(), locale } = {},
) {
  const person = { id, name: inPacksWords(name), manager, bot, locale };
  const places = { server: Object.values(standIn.channels)[0], dm: dmChannelId(person), private: privateChatId };
  const channelId = places[place] ?? place;
  const here = () => standIn.as(person, channelId);
  // A control is used where its message is, wherever the player last typed.
  const at = (message) => standIn.as(person, message?.channelId ?? channelId);

  return {
    ...person,
    channelId,
    in: (elsewhere) => createPlayer(standIn, { ...person, place: elsewhere }),
    command: async (path, values) => here().command(...typedOnPack(path, values)),
    suggest: async (path, focused, values) => here().suggest(path, focused, values),
    say: (content = 'Hello!') => here().say(content),

    // A component given as an object is sent unchecked, which lets a test send what no screen offers.
    async press(message, wanted) {
      const control = isPattern(wanted) ? usable(message, button(message, wanted), `The button ${wanted}`) : wanted;
      return at(message).use(message, control ?? usable(message, undefined, 'The button'));
    },
    async choose(message, chosen, wanted) {
      const values = chosen.map(inPacksWords);
      const control = wanted === undefined || isPattern(wanted) ? selectFor(message, values, wanted) : wanted;
      return at(message).use(message, control, values);
    },
    async submit({ modal, clicked }, fields = {}) {
      if (!modal) throw new Error('That outcome opened no modal.');
      return at(clicked).submit(modal, withPacksNames(fields), clicked);
    },
  };
}
