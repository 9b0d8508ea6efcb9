// Packs in a scratch folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACK_READERS } from '../../src/cli/content.ts';
import { loadPacks } from '../../src/packs/load.ts';
import { PackError } from '../../src/packs/problems.ts';
import { scratchFolder } from './table.ts';

/** `files` has each file's bytes, text or JSON value by its path, such as `moss/pack.json`. Gives the folder. */
export function writePacks(files, folder = scratchFolder()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export const contentOf = (files) => loadPacks(PACK_READERS, writePacks(files)).content;

/** The errors of the packs in a folder, with paths from that folder. */
export function errorsIn(folder) {
  try {
    loadPacks(PACK_READERS, folder);
    return [];
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    return error.errors.map((text) => text.replaceAll(`${folder}/`, ''));
  }
}

export const errorsOf = (files) => errorsIn(writePacks(files));

export const DOZEN = `number,name,type,rarity,strength,region,evolves_to,description,name_de
11,Embit,Fire,common,400,Fen,Embrak,Sleeps in *warm* ash. @everyone,Glutti
12,Embrak,Fire/Rock,rare,1200,Fen,,,
13,Drippa,Water,common,380,Fen,14,,
14,Drippool,Water,uncommon,900,Fen,,,
15,Tuft,Moss,common,300,Fen,Tussock,,
16,Tussock,Moss,uncommon,800,Fen,,,
17,Peatle,Bug,common,350,Fen,,,
18,Wispa,Mist,uncommon,700,Fen,,,
19,Cairn,Rock,uncommon,850,Fen,,,
20,Zapling,Electric,common,450,Fen,,,
21,Rimer,Ice,rare,1100,Fen,,,
22,Eldmire,Moss/Mist,legendary,2000,Fen,,,
`;

/** A game of twelve creatures, with these rows as well. */
export const mossdex = (rows = '') => ({ 'moss/pack.json': { species: 'replace' }, 'moss/species.csv': DOZEN + rows });
