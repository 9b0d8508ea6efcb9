// A definition holds message keys in place of its descriptions. Registration puts in the text of every language.
import { ENGLISH } from '../content/languages.ts';
import type { Words } from '../words/words.ts';

interface Choice {
  name: string;
}

/** A command, a subcommand or an option. */
interface Described {
  description: string;
  options?: readonly Described[] | undefined;
  choices?: readonly Choice[] | undefined;
}

/** The messages are read for this alone and then let go, so that a language stays in memory only if it is played in. */
export function localized<Definition extends Described>(
  { languages, readMessages }: Words,
  definitions: readonly Definition[],
): Definition[] {
  const english = readMessages(ENGLISH);
  const others = languages.filter(({ id }) => id !== ENGLISH);
  const translations = others.map(({ id, discordLocales }) => ({ discordLocales, texts: readMessages(id) }));

  function byLocale(key: string): Record<string, string> {
    const found: Record<string, string> = {};
    for (const { discordLocales, texts } of translations) {
      const text = texts.get(key);
      if (text === undefined) continue;
      for (const locale of discordLocales) found[locale] = text;
    }
    return found;
  }

  function localizedChoice(choice: Choice): object {
    return { ...choice, name: english.get(choice.name) ?? choice.name, name_localizations: byLocale(choice.name) };
  }

  function localizedPart<Part extends Described>(part: Part): Part {
    return {
      ...part,
      description: english.get(part.description) ?? part.description,
      description_localizations: byLocale(part.description),
      options: part.options?.map(localizedPart),
      choices: part.choices?.map(localizedChoice),
    };
  }

  return definitions.map(localizedPart);
}
