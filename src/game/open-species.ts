import type { Content } from '../content/content.ts';
import { findNamed } from '../content/names.ts';
import { dateOf } from '../content/seasons.ts';
import { CHOICES } from '../engine/encounter.ts';
import type { Refusal } from '../engine/refusal.ts';
import { livingIn, regionGates } from '../engine/regions.ts';
import type { Region, Species } from '../engine/species.ts';
import type { Turn } from './turn.ts';

export function findRegion(content: Content, typed: string): Region | Refusal {
  const { catalog } = content;
  const names = catalog.regions.map(({ name }) => name);
  const found = findNamed(content.words, 'regions', names, typed);
  return catalog.regions.find(({ name }) => name === found) ?? { refused: 'unknown-region', typed, suggestions: names };
}

/** The species and forms that this trainer may meet: those of every open region, or of the one that they asked for. */
export function openSpecies({ game, trainer, now }: Turn, region?: Region): Species[] | Refusal {
  const { catalog } = game;
  if (catalog.all.length < CHOICES) return { refused: 'too-few-species', needed: CHOICES, listed: catalog.all.length };
  const date = dateOf(now);
  const gates = regionGates(game.content, trainer.speciesCaught);
  const asked = gates.find((gate) => gate.region === region);
  if (asked?.open) return livingIn(asked.region, date);
  const caught = trainer.speciesCaught;
  if (asked) return { refused: 'region-locked', region: asked.region.name, needed: asked.opensAt, caught };
  const pool: Species[] = [];
  for (const gate of gates) if (gate.open) pool.push(...livingIn(gate.region, date));
  return pool;
}
