// What each language calls the bundled species, types and regions. A file of names is read when it is first needed.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { SpeciesRef } from '../engine/species.ts';
import { bundledCore } from './bundled.ts';
import { packageRoot, readData } from './files.ts';
import { ENGLISH, LANGUAGES } from './languages.ts';

type Names = ReadonlyMap<string, string>;

const namesByFile = new Map<string, Names>();

function readNames(file: string): Names {
  if (!existsSync(join(packageRoot, 'data', file))) return new Map();
  return new Map(Object.entries(readData(file, z.record(z.string(), z.string()))));
}

function namesIn(language: string, list: 'about/species' | 'types' | 'regions'): Names {
  const file = `locales/${language}/${list}.json`;
  const names = namesByFile.get(file) ?? readNames(file);
  namesByFile.set(file, names);
  return names;
}

/** A name that an owner's file gives in place of the bundled one stands as it is written, in every language. */
export function speciesNameIn(language: string, { number, name }: SpeciesRef): string {
  if (language === ENGLISH) return name;
  if (bundledCore().catalog.byNumber.get(number)?.name !== name) return name;
  return namesIn(language, 'about/species').get(String(number)) ?? name;
}

export function speciesNamesEverywhere(species: SpeciesRef): string[] {
  return LANGUAGES.map(({ id }) => speciesNameIn(id, species));
}

/** `id` is the English name, or one that an owner made up. */
export function namesEverywhere(list: 'types' | 'regions', id: string): string[] {
  return LANGUAGES.map((language) => namesIn(language.id, list).get(id) ?? id);
}
