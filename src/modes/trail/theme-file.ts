// The format of trail/<id>.json. Every key is optional. docs/trail-themes.md describes them for an owner.
import { IntlMessageFormat } from 'intl-messageformat';
import { z } from 'zod';
import { readData } from '../../content/files.ts';
import { once } from '../../content/once.ts';
import { SUPPLIES } from './rules/goods.ts';
import { TERRAINS } from './rules/map.ts';
import { PERKS } from './rules/perks.ts';
import { effectSchema, SEASONS } from './rules/theme.ts';

const emoji = z.emoji();

const option = z.strictObject({
  cost: z.partialRecord(z.enum(SUPPLIES), z.int().min(1)).optional(),
  perk: z.enum(PERKS).optional(),
  effect: effectSchema.optional(),
  risk: z.strictObject({ chance: z.number().gt(0).lt(1), effect: effectSchema }).optional(),
});

export const eventSchema = z
  .strictObject({
    id: z.string().regex(/^[a-z-]+$/),
    emoji,
    trouble: z.boolean().default(false),
    terrains: z.array(z.enum(TERRAINS)).default([...TERRAINS]),
    seasons: z.array(z.enum(SEASONS)).default([...SEASONS]),
    asks: z.boolean().default(false),
    options: z.array(option).min(1).max(4),
  })
  .refine(({ options }) => options.some(({ cost, perk }) => !cost && !perk), 'One option must be open to any party');

export type EventData = z.infer<typeof eventSchema>;

/** The events that every theme has. Their words are in data/locales. */
export const sharedEvents: () => EventData[] = once(() => readData('trail/events.json', z.array(eventSchema)));
const neutralEnglish = once(() => readData('locales/en/trail-theme.json', z.record(z.string(), z.string())));

/** What a theme names. Each is also an argument that any of its messages may use. */
export const NAMES = ['title', 'goal', 'vehicle', 'animals', 'food', 'parts', 'medicine', 'hunting'] as const;
export type Name = (typeof NAMES)[number];

/** The neutral messages that stand in for a name or a list, and so are not set under `messages`. */
const SET_ELSEWHERE: readonly string[] = [...NAMES, 'person', 'depot', 'quiet'];
/** The messages that go on a button, where there is less room. */
const LABEL = /\.label$|^profession\./;
const LONGEST_LABEL = 40;

const text = (longest: number): z.ZodString => z.string().trim().min(1).max(longest);
const list = (longest: number): z.ZodArray<z.ZodString> => z.array(text(longest)).min(1).max(100);

const wordingSchema = z
  .strictObject({
    title: text(40),
    goal: text(32),
    vehicle: text(24),
    animals: text(20),
    goods: z.partialRecord(z.enum(['food', 'parts', 'medicine', 'hunting']), text(20)),
    party: list(32),
    places: list(32),
    quiet: list(200),
    messages: z.record(z.string(), text(300)),
  })
  .partial();

export type Wording = z.infer<typeof wordingSchema>;

/** Each message that an event calls for, with the arguments that a screen gives it. */
export function messagesOfEvent({ id, asks, options }: EventData): Map<string, string[]> {
  const messages = new Map<string, string[]>();
  messages.set(`events.${id}.title`, []);
  messages.set(`events.${id}.text`, ['name']);
  for (const [at, { perk, risk }] of options.entries()) {
    const people = perk ? ['name', 'helper'] : ['name'];
    if (asks) messages.set(`events.${id}.${at}.label`, []);
    if (asks || perk) messages.set(`events.${id}.${at}.text`, people);
    if (risk) messages.set(`events.${id}.${at}.unlucky`, people);
  }
  return messages;
}

/** Each message that a theme with these events may set, with its arguments besides the names. */
function settableMessages(events: readonly EventData[]): Map<string, string[]> {
  const neutral = Object.entries(neutralEnglish())
    .filter(([key]) => !SET_ELSEWHERE.includes(key))
    .map(([key, message]): [string, string[]] => [key, message.match(/(?<=\{)\w+/g) ?? []]);
  return new Map([...neutral, ...[...sharedEvents(), ...events].flatMap((event) => [...messagesOfEvent(event)])]);
}

function problemWith(key: string, message: string, given: readonly string[] | undefined): string | undefined {
  if (!given) return 'The trail has no such message';
  if (LABEL.test(key) && message.length > LONGEST_LABEL) return `A button has room for ${LONGEST_LABEL} characters`;
  // Most messages have nothing to fill in, and parsing them all would slow every start.
  if (!message.includes('{')) return undefined;
  const allowed = [...new Set([...given, ...NAMES])];
  try {
    const format = new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true });
    format.format(Object.fromEntries(allowed.map((name) => [name, 1])));
    return undefined;
  } catch {
    return `Close every brace, and use only ${allowed.map((name) => `{${name}}`).join(', ')}`;
  }
}

export const themeFileSchema = wordingSchema
  .extend({
    emoji: emoji.default('🧭'),
    /** Whether the trainer's team comes along, and wild creatures appear. */
    companions: z.boolean().default(true),
    /** The sprite that pulls the vehicle, in place of the drawn ox. */
    animalSprite: z.string().optional(),
    goodsEmoji: z.partialRecord(z.enum(['food', 'animals', 'parts', 'medicine', 'hunting']), emoji).default({}),
    events: z.array(eventSchema).max(100).default([]),
    /** By language. What one leaves out is taken from the rest of the file. */
    translations: z.record(z.string(), wordingSchema).default({}),
  })
  .superRefine((file, context) => {
    const report = (path: string[], message: string): void => context.addIssue({ code: 'custom', path, message });
    const settable = settableMessages(file.events);
    function check(path: string[], { messages = {} }: Wording): void {
      for (const [key, message] of Object.entries(messages)) {
        const problem = problemWith(key, message, settable.get(key));
        if (problem) report([...path, 'messages', key], problem);
      }
    }
    check([], file);
    for (const [language, wording] of Object.entries(file.translations)) check(['translations', language], wording);
    for (const key of file.events.flatMap((event) => [...messagesOfEvent(event).keys()])) {
      if (!file.messages?.[key]) report(['messages', key], 'Its event needs this message');
    }
  });

export type ThemeFile = z.infer<typeof themeFileSchema>;

/** A file's name without `.json`. Saves and controls hold it. */
export const themeIdSchema: z.ZodString = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,23}$/, 'Name a theme with up to 24 small letters, digits and hyphens, a letter first');
