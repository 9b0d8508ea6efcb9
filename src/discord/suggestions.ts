// Answers autocomplete, which cannot be deferred: suggestions that are late or fail become an empty list.

import { type AutocompleteInteraction, InteractionResponseType } from 'discord.js';
import { LONGEST_CHOICE, MOST_CHOICES } from '../game/choices.ts';
import type { Log } from '../log.ts';
import { clip } from '../screens/text.ts';
import type { Choice } from './command.ts';
import type { Dispatcher } from './dispatch.ts';
import type { Queue } from './queue.ts';
import { createResponder } from './respond.ts';

/** Resolves to false if there was no slot for the work. */
export type Suggester = (interaction: AutocompleteInteraction, withinMs: number) => Promise<boolean>;

export function createSuggester(dispatcher: Dispatcher, queue: Queue, log: Log): Suggester {
  /** By user, the request that still wants an answer. Each keystroke replaces the one before. */
  const wanted = new Map<string, AutocompleteInteraction>();

  async function choicesFor(interaction: AutocompleteInteraction): Promise<Choice[]> {
    if (wanted.get(interaction.user.id) !== interaction) return [];
    try {
      return await dispatcher.suggest(interaction);
    } catch (error) {
      log.warn({ err: error, action: `/${interaction.commandName}` }, 'Suggestions failed');
      return [];
    }
  }

  return async (interaction, withinMs) => {
    const responder = createResponder(interaction);
    const userId = interaction.user.id;
    wanted.set(userId, interaction);
    let timer: NodeJS.Timeout | undefined;
    const tooLate = new Promise<Choice[]>((resolve) => {
      timer = setTimeout(resolve, withinMs, []);
    });
    const found = await Promise.race([queue.run(userId, () => choicesFor(interaction)), tooLate]);
    clearTimeout(timer);
    if (wanted.get(userId) === interaction) wanted.delete(userId);

    const choices = (found ?? [])
      .slice(0, MOST_CHOICES)
      .map(({ name, value }) => ({ name: clip(name, LONGEST_CHOICE), value }));
    await responder.acknowledge(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
    return found !== undefined;
  };
}
