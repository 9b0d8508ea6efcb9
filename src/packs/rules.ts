// The `rules` of each pack.json, laid over those so far.
import type { z } from 'zod';
import { coreRules } from '../content/rules.ts';
import { CHOICES } from '../engine/encounter.ts';
import type { GameRules } from '../engine/game-rules.ts';
import { type Achievement, CORE_ACHIEVEMENTS } from '../engine/goals/achievements.ts';
import { allKnownSpecies, type Catalog } from '../engine/species.ts';
import type { Pack } from './pack.ts';
import { type FilePosition, type Problems, quoted, suggestion } from './problems.ts';

export interface HasRules {
  name: string;
  /** Checks `rules.<name>`, and gives a default for whatever that leaves out. */
  rules?: z.ZodObject;
  achievements?: readonly Achievement[];
}

/** The schema of `GameRules`: the core's, and each area's under its name. */
export function rulesSchema(areas: readonly HasRules[]): z.ZodObject {
  const parts = areas.flatMap(({ name, rules }) => (rules ? [[name, rules.prefault({})]] : []));
  return coreRules.extend(Object.fromEntries(parts));
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Keys are merged, and a list is replaced whole. */
function laidOver(below: unknown, above: unknown): unknown {
  if (!isTable(below) || !isTable(above)) return above;
  const merged = Object.entries(above).map(([key, value]) => [key, laidOver(below[key], value)]);
  return { ...below, ...Object.fromEntries(merged) };
}

export function mergeRules(packs: readonly Pack[], areas: readonly HasRules[]): GameRules {
  const schema = rulesSchema(areas);
  let rules: object = {};
  for (const { manifest, manifestFile } of packs) {
    // The gates so far were those of the species that are replaced.
    if (manifest.species === 'replace') rules = { ...rules, regionGates: {} };
    if (!manifest.rules) continue;
    const checked = manifestFile?.check(schema, laidOver(rules, manifest.rules), ['rules']);
    // The gates of rules that have a problem are still checked against the species.
    const gates = coreRules.shape.regionGates.safeParse(manifest.rules.regionGates).data ?? {};
    rules = checked ?? (laidOver(rules, { regionGates: gates }) as object);
  }
  checkAchievements(packs, areas);
  return rules as GameRules;
}

/** `packs` begins with the one that replaces the species. */
export function checkGates(
  packs: readonly Pack[],
  { regionGates }: GameRules,
  catalog: Catalog,
  problems: Problems,
): void {
  const lastFolder: FilePosition = { file: packs.at(-1)?.folder.label ?? '' };
  function placeOf(region: string): FilePosition | undefined {
    const pack = packs.findLast(
      ({ manifest: { rules } }) => isTable(rules?.regionGates) && region in rules.regionGates,
    );
    return pack?.isBundled ? undefined : pack?.manifestFile?.placeOf(['rules', 'regionGates', region]);
  }

  const names = [...new Set(allKnownSpecies(catalog).map(({ region }) => region))];
  for (const region of Object.keys(regionGates).filter((name) => !names.includes(name))) {
    const place = placeOf(region);
    if (place) problems.error(place, `No species has the region ${quoted(region)}. ${suggestion(region, names)}`);
  }

  if (catalog.all.length < CHOICES) {
    // The species may be missing only because their file cannot be read.
    if (problems.hasErrors()) return;
    problems.error(
      lastFolder,
      `A game needs ${CHOICES} species that are not retired, and has ${catalog.all.length}. Add rows to species.csv.`,
    );
    return;
  }
  const gates = catalog.regions.map(({ name, species }) => ({
    name,
    size: species.length,
    opensAt: regionGates[name] ?? 0,
  }));
  let withinReach = 0;
  for (const { name, size, opensAt } of gates.sort((a, b) => a.opensAt - b.opensAt)) {
    if (opensAt > withinReach) {
      const cause = `${name} would never open: it takes ${opensAt} species, and ${withinReach} can be caught before it.`;
      problems.error(
        placeOf(name) ?? lastFolder,
        `${cause} In pack.json, set rules.regionGates.${name} to ${withinReach} or less.`,
      );
    }
    withinReach += size;
  }
}

function checkAchievements(packs: readonly Pack[], areas: readonly HasRules[]): void {
  const achievements = CORE_ACHIEVEMENTS.concat(...areas.map((area) => area.achievements ?? []));
  const ids = achievements.map(({ id }) => id);
  for (const { manifest, manifestFile } of packs) {
    const rewards = manifest.rules?.rewards;
    if (!manifestFile || !isTable(rewards) || !isTable(rewards.achievements)) continue;
    for (const id of Object.keys(rewards.achievements).filter((one) => !ids.includes(one))) {
      manifestFile.report(
        ['rules', 'rewards', 'achievements', id],
        `There is no achievement ${quoted(id)}. ${suggestion(id, ids)}`,
      );
    }
  }
}
