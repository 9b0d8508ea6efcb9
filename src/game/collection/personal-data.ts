import { speciesOf } from '../../engine/species.ts';
import type { PersonalData } from '../personal-data.ts';
import { readBox } from './box.ts';
import { eraseBox } from './box-pages.ts';
import { eraseDex, readDex } from './dex.ts';

export const collectionData: PersonalData = {
  async export(turn) {
    const { catalog } = turn.game;
    const entries = await readDex(turn);
    const box = await readBox(turn);
    return {
      pokedex: entries.map((entry) => ({ ...entry, name: speciesOf(catalog, entry).name })),
      pokemon: box.map((pokemon) => ({ ...pokemon, name: speciesOf(catalog, pokemon).name })),
    };
  },

  async erase(turn) {
    eraseBox(turn);
    eraseDex(turn);
  },
};
