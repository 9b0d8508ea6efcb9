import { InteractionResponseType as Answer, InteractionType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { modalSchema } from './components.ts';
import { translations, words } from './fields.ts';
import { messageBodySchema } from './message.ts';

export const acknowledgeWithinMs = 3000;
export const tokenLifeMs = 15 * 60_000;
export const maxUserInstallFollowUps = 5;

export const choiceSchema = z.object({
  name: words(100),
  name_localizations: translations(100),
  value: z.union([z.string().max(100), z.number()]),
});
export type Choice = z.infer<typeof choiceSchema>;

export const callbackSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal(Answer.ChannelMessageWithSource), data: messageBodySchema }),
  z.object({
    type: z.literal(Answer.DeferredChannelMessageWithSource),
    data: z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() }).optional(),
  }),
  z.object({ type: z.literal(Answer.DeferredMessageUpdate) }),
  z.object({ type: z.literal(Answer.UpdateMessage), data: messageBodySchema }),
  z.object({
    type: z.literal(Answer.ApplicationCommandAutocompleteResult),
    data: z.object({ choices: z.array(choiceSchema).max(25) }),
  }),
  z.object({ type: z.literal(Answer.Modal), data: modalSchema }),
]);
export type Callback = z.infer<typeof callbackSchema>;

export function permitsCallback(asked: InteractionType, fromMessage: boolean, answer: Callback['type']): boolean {
  if (asked === InteractionType.ApplicationCommandAutocomplete) {
    return answer === Answer.ApplicationCommandAutocompleteResult;
  }
  if (answer === Answer.Modal) return asked !== InteractionType.ModalSubmit;
  if (answer === Answer.UpdateMessage || answer === Answer.DeferredMessageUpdate) return fromMessage;
  return answer !== Answer.ApplicationCommandAutocompleteResult;
}
