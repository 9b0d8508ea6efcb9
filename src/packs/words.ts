// The game's words: the bundled ones, with the packs' laid over them.
import { type LanguageInfo, readNames } from '../content/languages.ts';
import { readMessages } from '../words/messages.ts';
import { createWords, type WordSource, type Words } from '../words/words.ts';
import type { PackSpecies } from './species.ts';

export function mergeWords(languages: [LanguageInfo, ...LanguageInfo[]], species: PackSpecies): Words {
  const source: WordSource = {
    languages,
    readMessages,
    readNames(language, list) {
      const bundled = readNames(language, list);
      if (list === 'types' || list === 'regions') return bundled;
      const kept = [...bundled].filter(([number]) => species.bundledNumbers.has(Number(number)));
      const own = list === 'species' ? species.names.get(language) : undefined;
      return new Map([...kept, ...(own ?? [])]);
    },
  };
  return createWords(source, species.catalog);
}
