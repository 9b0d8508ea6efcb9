// A game's languages. Each one's messages and names are read when they are first needed.

import { ENGLISH, type LanguageInfo, type NameList } from '../content/languages.ts';
import { once } from '../content/once.ts';
import { kept } from '../engine/groups.ts';
import { type Catalog, idOf, knownSpecies, type SpeciesRef } from '../engine/species.ts';
import { buildLanguage, type Language } from './language.ts';

/** Where the words come from. It keeps nothing, so a language that nobody plays in takes no memory. */
export interface WordSource {
  languages: readonly [LanguageInfo, ...LanguageInfo[]];
  /** What a slash command is registered as. Controls' ids and the counts of use keep its bundled name. */
  commandName(bundled: string): string;
  /** ICU text by key. It is asked for English even if that is not among the languages. */
  readMessages(language: string): Map<string, string>;
  readNames(language: string, list: NameList): ReadonlyMap<string, string>;
}

export interface Words extends WordSource {
  languageInfo(id: string | null | undefined): LanguageInfo | undefined;
  /** The id of the language for one of Discord's locales. */
  languageOfLocale(discordLocale: string): string;
  /** A language that the game lacks gives way to English or, without that, to the first. */
  languageFor(id: string): Language;
  speciesNameIn(language: string, species: SpeciesRef): string;
  /** Its name in each language, and the other spellings that are understood. */
  speciesNamesEverywhere(species: SpeciesRef): string[];
  /** `id` is the English name, or one that an owner made up. */
  namesEverywhere(list: 'types' | 'regions', id: string): string[];
}

/** `named` has the species that the source's names belong to. One that is called otherwise keeps its name everywhere. */
export function createWords(source: WordSource, named: Catalog): Words {
  const { languages } = source;
  const loaded = new Map<string, Language>();
  const names = new Map<string, ReadonlyMap<string, string>>();
  const englishTexts = once(() => source.readMessages(ENGLISH));
  const languageInfo: Words['languageInfo'] = (id) => languages.find((language) => language.id === id);
  const fallback = languageInfo(ENGLISH) ?? languages[0];

  function nameIn(language: string, list: NameList, id: string): string | undefined {
    return kept(names, `${language}/${list}`, () => source.readNames(language, list)).get(id);
  }

  function speciesNameIn(language: string, species: SpeciesRef): string {
    const { name } = species;
    if (language === ENGLISH || knownSpecies(named, idOf(species))?.name !== name) return name;
    return nameIn(language, 'species', String(idOf(species))) ?? name;
  }

  function speciesNamesEverywhere(species: SpeciesRef): string[] {
    if (knownSpecies(named, idOf(species))?.name !== species.name) return [species.name];
    const spellings = languages.flatMap(({ id }) => nameIn(id, 'spellings', String(idOf(species)))?.split(', ') ?? []);
    return [...languages.map(({ id }) => speciesNameIn(id, species)), ...spellings];
  }

  /** A message that a translation lacks is given in English. */
  function textsOf(id: string): Map<string, string> {
    return id === ENGLISH ? englishTexts() : new Map([...englishTexts(), ...source.readMessages(id)]);
  }

  function languageFor(wanted: string): Language {
    const { id, locale } = languageInfo(wanted) ?? fallback;
    return kept(loaded, id, () => buildLanguage(locale, textsOf(id), (species) => speciesNameIn(id, species), id));
  }

  return {
    ...source,
    languageInfo,
    languageOfLocale: (locale) =>
      (languages.find(({ discordLocales }) => discordLocales.includes(locale)) ?? fallback).id,
    languageFor,
    speciesNameIn,
    speciesNamesEverywhere,
    namesEverywhere: (list, id) => languages.map((language) => nameIn(language.id, list, id) ?? id),
  };
}
