import type { APIApplicationCommandOptionChoice as Choice } from 'discord.js';
import type { RegionGate } from '../../engine/catching/regions.ts';

export function regionChoice({ region, open, opensAt }: RegionGate): Choice {
  return { name: open ? region.name : `${region.name} (opens at ${opensAt} species caught)`, value: region.name };
}
