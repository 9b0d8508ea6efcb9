// A definition holds message keys in place of its descriptions. Registration puts in the text of every language.
import { Locale } from 'discord.js';
import { ENGLISH } from '../content/languages.ts';
import { plainText } from '../words/messages.ts';
import type { Words } from '../words/words.ts';

interface Choice {
  name: string;
}

/** A command, a subcommand or an option. */
interface Described {
  name: string;
  description: string;
  options?: readonly Described[] | undefined;
  choices?: readonly Choice[] | undefined;
}

/** The messages are read for this alone and then let go, so that a language stays in memory only if it is played in. */
export function localized<Definition extends Described>(
  { languages, readMessages, languageOfLocale, commandName }: Words,
  definitions: readonly Definition[],
): Definition[] {
  const mainLanguage = languageOfLocale(Locale.EnglishUS);
  const main = readMessages(mainLanguage);
  const english = mainLanguage === ENGLISH ? main : readMessages(ENGLISH);
  const mainText = (key: string): string => plainText(main.get(key) ?? english.get(key) ?? key);
  const others = languages.filter(({ id }) => id !== mainLanguage);
  const translations = others.map(({ id, discordLocales }) => ({ discordLocales, texts: readMessages(id) }));

  function byLocale(key: string): Record<string, string> {
    const found: Record<string, string> = {};
    for (const { discordLocales, texts } of translations) {
      const text = texts.get(key);
      if (text === undefined) continue;
      for (const locale of discordLocales) found[locale] = plainText(text);
    }
    return found;
  }

  function localizedChoice(choice: Choice): object {
    return { ...choice, name: mainText(choice.name), name_localizations: byLocale(choice.name) };
  }

  function localizedPart<Part extends Described>(part: Part): Part {
    return {
      ...part,
      description: mainText(part.description),
      description_localizations: byLocale(part.description),
      options: part.options?.map(localizedPart),
      choices: part.choices?.map(localizedChoice),
    };
  }

  /** An option that is named after its command is renamed with it. */
  function renamed(command: Definition): Definition {
    const name = commandName(command.name);
    const options = command.options?.map((option) => (option.name === command.name ? { ...option, name } : option));
    return { ...command, name, options };
  }

  return definitions.map(localizedPart).map(renamed);
}
