// Does in the stand-in what a person did on the page.
import { players } from './players.ts';
import type { ActRequest, ActResult, Values } from './protocol.ts';
import { ImpossibleGesture, type OptionValues } from './stand-in/command-data.ts';
import type { Outcome } from './stand-in/exchange.ts';
import type { Message } from './stand-in/messages.ts';
import type { StandIn } from './stand-in/stand-in.ts';
import { botPerson, type Person } from './stand-in/world.ts';

function personWith(id: string): Person {
  const person = [...players, botPerson].find((candidate) => candidate.id === id);
  if (!person) throw new ImpossibleGesture('There is no such player.');
  return person;
}

function optionValues(values: Values): OptionValues {
  const resolve = (value: Values[string]) => (typeof value === 'object' ? personWith(value.userId) : value);
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, resolve(value)]));
}

async function perform(
  standIn: StandIn,
  { playerId, locale, channelId, action }: ActRequest,
): Promise<Outcome | undefined> {
  const actor = standIn.as({ ...personWith(playerId), locale }, channelId);
  function messageWith(id: string): Message {
    const message = standIn.message(id);
    if (!message) throw new ImpossibleGesture('That message is gone.');
    return message;
  }

  switch (action.kind) {
    case 'say':
      return void actor.say(action.content);
    case 'dismiss':
      return void standIn.deleteMessage(action.messageId);
    case 'command':
      return actor.command(action.path, optionValues(action.values));
    case 'suggest':
      return actor.suggest(action.path, action.focused, optionValues(action.values));
    case 'use':
      return actor.use(messageWith(action.messageId), action.control, action.values);
    case 'submit':
      return actor.submit(action.modal, action.fields, action.messageId ? messageWith(action.messageId) : undefined);
  }
}

export async function act(standIn: StandIn, request: ActRequest): Promise<ActResult> {
  try {
    const outcome = await perform(standIn, request);
    if (outcome?.lost || (outcome?.silent && !outcome.deferred)) return { failure: 'silent' };
    return { modal: outcome?.modal, choices: outcome?.choices };
  } catch (error) {
    if (error instanceof ImpossibleGesture) return { problem: error.message };
    throw error;
  }
}
