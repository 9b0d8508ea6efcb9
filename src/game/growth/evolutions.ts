import { standInsFor } from '../../engine/collection/box-summary.ts';
import { evolutionCost, evolve, evolvedCp } from '../../engine/collection/growth.ts';
import { type Evolution, opportunitiesIn, planEvolutions } from '../../engine/collection/new-evolutions.ts';
import { markCaught } from '../../engine/collection/pokedex.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type FinishedRegion, regionOpenedAt } from '../../engine/regions.ts';
import type { Species } from '../../engine/species.ts';
import { payFinishedRegions } from '../catching/finished-regions.ts';
import { readBox, replaceInBox } from '../collection/box.ts';
import { readBoxSummary } from '../collection/box-summary.ts';
import { editEntry, readDexSummary } from '../collection/dex.ts';
import { type Held, held } from '../collection/listing.ts';
import type { Visit } from '../game.ts';
import { digestOf } from '../hashes.ts';
import { mapPage, type Page, pageOf } from '../paging.ts';
import { play } from '../play.ts';
import { countDeed } from '../quests/quests.ts';
import type { Turn } from '../turn.ts';

const PAGE_SIZE = 8;

/** What came of evolving, besides the Pokémon themselves. */
export interface EvolutionNews {
  firstOfSpecies: boolean;
  openedRegions: string[];
  questDone: boolean;
  finished: FinishedRegion[];
  /** How many more new species another press would add. */
  more: number;
}

type Evolved = EvolutionNews & { pokemon: Pokemon[] };

export interface PlannedEvolution {
  pokemon: Held;
  into: Species;
  cp: number;
  cost: number;
}

export interface EvolutionsPreview {
  stage: 'preview';
  evolutions: Page<PlannedEvolution>;
  cost: number;
  /** Stands for exactly this plan. Confirming hands it back. */
  digest: string;
  /** Set when a confirmation was for another plan, and so did nothing. */
  outdated: boolean;
}

export interface EvolutionsResult extends EvolutionNews {
  stage: 'done';
  evolved: Page<Held>;
  cost: number;
}

/** Pays for each evolution, and records its result in the box and the Pokédex. */
export async function applyEvolutions(turn: Turn, evolutions: readonly Evolution[]): Promise<Evolved | Refusal> {
  const { game, trainer } = turn;
  const questDone = countDeed(turn, 'evolve', evolutions.length);
  const evolved: Evolved = { pokemon: [], firstOfSpecies: false, openedRegions: [], questDone, finished: [], more: 0 };
  for (const { pokemon, from, into } of evolutions) {
    const result = evolve(pokemon, await editEntry(turn, from), from, into);
    if (isRefused(result)) return result;
    evolved.pokemon.push(result);
    const isNew = markCaught(trainer, await editEntry(turn, into), into.form, result.shiny);
    if (!isNew) continue;
    evolved.firstOfSpecies = true;
    const region = regionOpenedAt(game.content, trainer.speciesCaught);
    if (region) evolved.openedRegions.push(region);
  }
  await replaceInBox(turn, evolved.pokemon);
  return { ...evolved, finished: await payFinishedRegions(turn), more: await countNewEvolutions(turn) };
}

/** The evolutions that would add a species, as things stand. */
async function readPlan(turn: Turn): Promise<Evolution[]> {
  const opportunities = opportunitiesIn(turn.game.catalog, await readDexSummary(turn));
  if (opportunities.size === 0) return [];
  return planEvolutions(await readBox(turn), opportunities);
}

/** The length of that plan, told without reading the box. */
export async function countNewEvolutions(turn: Turn): Promise<number> {
  const { catalog } = turn.game;
  const opportunities = opportunitiesIn(catalog, await readDexSummary(turn));
  const summary = await readBoxSummary(turn);
  const standIns = [...opportunities].flatMap(([id, { uncaught }]) =>
    standInsFor(summary, catalog, String(id), uncaught.length),
  );
  return planEvolutions(standIns, opportunities).length;
}

function costOf(plan: readonly Evolution[]): number {
  return plan.reduce((total, { from }) => total + evolutionCost(from), 0);
}

function previewOf(turn: Turn, plan: readonly Evolution[], page: number): EvolutionsPreview | Refusal {
  if (plan.length === 0) return { refused: 'no-new-evolutions' };
  const evolutions = mapPage(pageOf(plan, page, PAGE_SIZE), ({ pokemon, from, into }) => ({
    pokemon: held(turn, pokemon),
    into,
    cp: evolvedCp(pokemon, from, into),
    cost: evolutionCost(from),
  }));
  return { stage: 'preview', evolutions, cost: costOf(plan), digest: digestOf(plan), outdated: false };
}

export function previewEvolutions(visit: Visit, page: number): Promise<EvolutionsPreview | Refusal> {
  return play(visit, async (turn) => previewOf(turn, await readPlan(turn), page));
}

/** Does exactly what the preview with this digest showed, or else nothing, and previews the plan as it is now. */
export function evolveAll(visit: Visit, digest: string): Promise<EvolutionsResult | EvolutionsPreview | Refusal> {
  return play(visit, async (turn): Promise<EvolutionsResult | EvolutionsPreview | Refusal> => {
    const plan = await readPlan(turn);
    if (digest !== digestOf(plan)) {
      const preview = previewOf(turn, plan, 0);
      return isRefused(preview) ? preview : { ...preview, outdated: true };
    }
    const evolved = await applyEvolutions(turn, plan);
    if (isRefused(evolved)) return evolved;
    const { pokemon, ...news } = evolved;
    const shown = mapPage(pageOf(pokemon, 0, PAGE_SIZE), (one) => held(turn, one));
    return { ...news, stage: 'done', evolved: shown, cost: costOf(plan) };
  });
}
