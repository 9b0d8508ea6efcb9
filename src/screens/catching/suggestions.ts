import type { APIApplicationCommandOptionChoice as Choice } from 'discord.js';
import type { RegionGate } from '../../engine/regions.ts';
import { idOf } from '../../engine/species.ts';
import type { DexSlot } from '../../game/catching/pokedex.ts';
import type { Language } from '../../words/language.ts';
import { speciesLabel } from '../looks.ts';

export function regionChoice({ t, regionName }: Language, { region, open, opensAt }: RegionGate): Choice {
  const name = regionName(region.name);
  return { name: open ? name : t('search.lockedRegionChoice', { region: name, opensAt }), value: region.name };
}

/** A species never seen has its number neither in the label nor in the value. */
export function speciesEntryChoice(language: Language, { species, entry }: DexSlot): Choice {
  if (!entry) return { name: language.speciesName(species), value: species.name };
  return { name: speciesLabel(language, species), value: String(idOf(species)) };
}
