import { speciesOf } from '../../engine/species.ts';
import { boxPages, boxRevisions, dexPages } from '../../store/records/collection.ts';
import type { PersonalData } from '../personal-data.ts';
import { eraseBox, readBox } from './box.ts';
import { eraseDex, readDex } from './dex.ts';

export const collectionData: PersonalData = {
  kinds: [boxPages, boxRevisions, dexPages],

  async export(turn) {
    const { catalog } = turn.game;
    const entries = await readDex(turn);
    const box = await readBox(turn);
    return {
      pokedex: entries.map((entry) => ({ ...entry, name: speciesOf(catalog, entry).name })),
      pokemon: box.map((pokemon) => ({ ...pokemon, name: speciesOf(catalog, pokemon).name })),
    };
  },

  pokemonHeld: readBox,

  async erase(turn) {
    await eraseBox(turn);
    eraseDex(turn);
  },
};
