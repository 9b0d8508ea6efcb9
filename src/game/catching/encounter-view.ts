import { type Familiarity, familiarityOf } from '../../engine/catching/familiarity.ts';
import { evolutionCost, growthOf } from '../../engine/collection/growth.ts';
import type { Encounter } from '../../engine/encounter.ts';
import type { ActiveItem } from '../../engine/shop/bag.ts';
import { evolutionsOf, refOf, type Species, speciesOf } from '../../engine/species.ts';
import { readEntry } from '../collection/dex.ts';
import { readActiveItems } from '../shop/bag.ts';
import type { Turn } from '../turn.ts';
import { type Meter, meterOf } from './tracking.ts';

/** Why a press or an option did not do what was asked. */
export type EncounterNote =
  | { kind: 'cooldown'; until: number }
  | { kind: 'other-region'; region: string }
  | { kind: 'struck-out' }
  | { kind: 'clue-taken' };

/** An evolution of the Pokémon just caught, for which the trainer has the candy. */
export interface EvolutionOffer {
  pokemonId: string;
  /** What the card's controls carry, so that a double press pays once. */
  growth: number;
  cost: number;
  into: Species[];
  /** Whether any of those is a species that the trainer has never caught. */
  addsSpecies: boolean;
}

export interface EncounterView extends Encounter {
  stage: 'encounter';
  species: Species;
  familiarity: Familiarity;
  /** Whether the trainer has yet to make a guess, and so needs telling how. */
  firstEver: boolean;
  evolution: EvolutionOffer | undefined;
  /** The tracking meter as this guess left it. */
  meterAfter: Meter | undefined;
  note: EncounterNote | undefined;
  /** The items at work. They are read only while the question is open, so that a catch costs no more. */
  items: ActiveItem[];
}

export type SearchView =
  | EncounterView
  /** The pressed control belongs to an encounter that a later one has replaced. */
  | { stage: 'over' }
  | { stage: 'cooldown'; until: number; region: string | null };

async function offerEvolution(
  turn: Turn,
  { wild, outcome }: Encounter,
  candies: number,
): Promise<EvolutionOffer | undefined> {
  if (!outcome?.caughtId) return undefined;
  const { catalog } = turn.game;
  const species = speciesOf(catalog, wild);
  const into = evolutionsOf(catalog, species);
  const cost = evolutionCost(species);
  if (into.length === 0 || candies < cost) return undefined;

  let addsSpecies = false;
  for (const { number } of into) {
    const entry = await readEntry(turn, number);
    if (!entry?.caught) addsSpecies = true;
  }
  const growth = growthOf({ id: outcome.caughtId, ...refOf(wild), cp: wild.cp, at: turn.now });
  return { pokemonId: outcome.caughtId, growth, cost, into, addsSpecies };
}

export async function viewEncounter(turn: Turn, encounter: Encounter, note?: EncounterNote): Promise<EncounterView> {
  const entry = await readEntry(turn, encounter.wild.number);
  return {
    stage: 'encounter',
    ...encounter,
    species: speciesOf(turn.game.catalog, encounter.wild),
    familiarity: familiarityOf(entry),
    firstEver: turn.trainer.guesses === 0,
    evolution: await offerEvolution(turn, encounter, entry?.candies ?? 0),
    meterAfter: encounter.meter && (await meterOf(turn, encounter.meter.quarry, encounter.meter.points)),
    note,
    items: encounter.outcome ? [] : await readActiveItems(turn),
  };
}
