import { nameKey } from '../../content/names.ts';
import type { Encounter, Outcome } from '../../engine/catching/encounter.ts';
import { scoreGuess } from '../../engine/catching/guess.ts';
import { regionGates, regionOpenedAt } from '../../engine/catching/regions.ts';
import { CHOICES, meetWild, pickSpecies, type Wild } from '../../engine/catching/wild.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type Catalog, type Region, type Species, speciesOf } from '../../engine/species.ts';
import { addToBox, hasRoom } from '../collection/box.ts';
import { editEntry, readEntry } from '../collection/dex.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';

export interface EncounterView extends Encounter {
  species: Species;
  /** Whether the trainer has yet to make a guess, and so needs telling how. */
  firstEver: boolean;
}

function viewOf({ game, trainer }: Turn, encounter: Encounter): EncounterView {
  return { ...encounter, species: speciesOf(game.catalog, encounter.wild), firstEver: trainer.guesses === 0 };
}

export function findRegion(catalog: Catalog, typed: string): Region | Refusal {
  const region = catalog.regions.find(({ name }) => nameKey(name) === nameKey(typed));
  return region ?? { refused: 'unknown-region', typed, suggestions: catalog.regions.map(({ name }) => name) };
}

/** The species that this trainer may meet: those of every open region, or of the one that they asked for. */
export function openSpecies({ game, trainer }: Turn, region?: Region): Species[] | Refusal {
  const { catalog } = game;
  if (catalog.all.length < CHOICES) return { refused: 'too-few-species', needed: CHOICES, listed: catalog.all.length };
  const gates = regionGates(catalog, trainer.speciesCaught);
  const gate = gates.find((one) => one.region === region);
  if (!gate) return ([] as Species[]).concat(...gates.filter(({ open }) => open).map((one) => one.region.species));
  return gate.open
    ? gate.region.species
    : { refused: 'region-locked', name: gate.region.name, needed: gate.opensAt, caught: trainer.speciesCaught };
}

export function search(visit: Visit, regionName: string | null): Promise<EncounterView | Refusal> {
  return play(visit, async (turn): Promise<EncounterView | Refusal> => {
    const { game, trainer, now } = turn;
    const region = regionName === null ? undefined : findRegion(game.catalog, regionName);
    if (isRefused(region)) return region;
    if (trainer.encounter && !trainer.encounter.outcome) return viewOf(turn, trainer.encounter);
    const pool = openSpecies(turn, region);
    if (isRefused(pool)) return pool;
    if (!hasRoom(turn)) return { refused: 'box-full' };
    const until = trainer.lastSearchAt + game.searchCooldownMs;
    // The second test keeps a clock that was put back from locking anyone out.
    if (now < until && now >= trainer.lastSearchAt) return { refused: 'cooldown', until };

    const dice = game.newDice();
    const species = pickSpecies(dice, pool, trainer.streak, trainer.missed);
    const wild = meetWild(
      dice,
      game.catalog,
      species,
      trainer.streak,
      (await readEntry(turn, species.number))?.timesRight,
    );
    trainer.lastSearchAt = now;
    trainer.encounter = { id: game.newId(), wild, region: region?.name ?? null, outcome: null };
    return viewOf(turn, trainer.encounter);
  });
}

/** The guess that every way of catching shares. `choice` is the place of the pressed number among the three. */
export async function settleGuess(turn: Turn, wild: Wild, choice: number): Promise<Outcome | Refusal> {
  const { game, trainer, now } = turn;
  const guessed = wild.choices[choice];
  if (guessed === undefined) return { refused: 'bad-choice' };
  if (!hasRoom(turn)) return { refused: 'box-full' };
  const outcome = scoreGuess(trainer, await editEntry(turn, wild), wild, guessed, now);
  if (guessed !== wild.number) return outcome;
  const { number, name, cp, shiny } = wild;
  const id = game.newId();
  await addToBox(turn, { id, number, name, cp, at: now, ...(shiny && { shiny }) });
  return {
    ...outcome,
    caughtId: id,
    openedRegion: outcome.firstCatch ? regionOpenedAt(game.catalog, trainer.speciesCaught) : null,
  };
}

export function guess(visit: Visit, encounterId: string, choice: number): Promise<EncounterView | Refusal> {
  return play(visit, async (turn): Promise<EncounterView | Refusal> => {
    const { encounter } = turn.trainer;
    if (!encounter) return { refused: 'nothing-open' };
    if (encounter.id === encounterId && !encounter.outcome) {
      const outcome = await settleGuess(turn, encounter.wild, choice);
      if (isRefused(outcome)) return outcome;
      encounter.outcome = outcome;
    }
    return viewOf(turn, encounter);
  });
}
