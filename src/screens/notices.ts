// What the bot says for itself, whichever game is being played.
import type { Screen } from './screen.ts';
import { oneOf } from './text.ts';

export const expired: Screen = {
  content: 'This button has expired. Use the command again, or `/help` to see them all.',
};
export const notYourSeat: Screen = {
  content: 'That one is for another trainer. If you are one of the two, use the controls with your name.',
};
export const leaderOnly: Screen = {
  content: "Only the party's leader makes the moves, and those who joined ride along. `/trail` starts your own.",
};
export const unknownCommand: Screen = {
  content: 'This bot no longer has that command. `/help` lists the ones it has.',
};
export const busy: Screen = {
  content: 'Tallgrass is busy right now, so nothing was changed. Try again in a few seconds.',
};
export const restarting: Screen = {
  content: 'Tallgrass is restarting, so nothing was changed. Try again in a moment.',
};
export const slow: Screen = {
  content: 'The database is slow, so I cannot confirm that move yet. The result will appear when it answers.',
};
export const pressAgain: Screen = { content: 'That took too long to open a form. Please press it again.' };
export const answeredApart: Screen = { content: 'The answer follows.' };

export function wrongChannel(channels: readonly string[]): Screen {
  return {
    content: `This server plays Tallgrass in ${oneOf(channels.map((id) => `<#${id}>`))}. You can also play in a DM with me.`,
  };
}

const FAILURES = {
  unreadable: "Part of this save cannot be read, so I left it untouched. Please tell this bot's owner.",
  'disk-full':
    "This bot's disk is full, so that move was not saved. Everything before it is safe. Please tell its owner.",
  unconfirmed:
    'I could not confirm that this move was saved. Everything before it is safe. Try again to see where you stand.',
  unshown: 'Your move is safe, but Discord would not show its screen. Use the command again to carry on.',
  unexpected: 'Something went wrong on my side. Your Pokémon are safe. Please try again.',
};

export type Failure = keyof typeof FAILURES;

export function failure(kind: Failure, reference: string): Screen {
  return { content: `${FAILURES[kind]}\n-# Reference: ${reference}` };
}
