// Whether Discord will take the commands, with the packs' names and words in them.
import { plainText } from '../words/messages.ts';
import type { Pack } from './pack.ts';
import { quoted } from './problems.ts';
import { type PackWords, placeInManifest } from './words.ts';

/** Discord's limit for a description, and for the name of a choice. */
const LONGEST_TEXT = 100;

/** A command, a subcommand or an option, with message keys for its texts. */
export interface Definition {
  name: string;
  description: string;
  options?: readonly Definition[] | undefined;
  choices?: readonly { name: string }[] | undefined;
}

function keysIn({ description, options = [], choices = [] }: Definition): string[] {
  return [description, ...choices.map(({ name }) => name), ...options.flatMap(keysIn)];
}

function checkNames(packs: readonly Pack[], { words }: PackWords, definitions: readonly Definition[]): void {
  for (const pack of packs) {
    for (const [renamed, name] of Object.entries(pack.manifest.commands ?? {})) {
      if (!definitions.some((other) => other.name !== renamed && words.commandName(other.name) === name)) continue;
      const place = placeInManifest(pack, ['commands', renamed]);
      pack.folder.problems.error(place, `Another command is called /${name}. Choose another name.`);
    }
  }
}

function checkTexts(last: Pack, { words, placeOfMessage }: PackWords, definitions: readonly Definition[]): void {
  const keys = new Set(definitions.flatMap(keysIn));
  for (const { id } of words.languages) {
    const messages = words.readMessages(id);
    for (const key of keys) {
      const { length } = plainText(messages.get(key) ?? '');
      if (length <= LONGEST_TEXT) continue;
      const place = placeOfMessage(id, key);
      const advice = place ? 'Shorten it.' : `Shorten the terms, or give a shorter text in words/${id}.json.`;
      last.folder.problems.error(
        place ?? placeInManifest(last, ['terms']),
        `${quoted(key)} has ${length} characters, and Discord allows a command's text ${LONGEST_TEXT}. ${advice}`,
      );
    }
  }
}

/** `packs` are the owner's. */
export function checkCommands(packs: readonly Pack[], words: PackWords, definitions: readonly Definition[]): void {
  checkNames(packs, words, definitions);
  const blamed = packs.findLast(({ manifest }) => manifest.terms) ?? packs.at(-1);
  if (blamed) checkTexts(blamed, words, definitions);
}
