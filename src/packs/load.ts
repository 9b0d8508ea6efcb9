// Reads the bundled pack and the owner's, checks them, and merges them into one value.
import { createHash } from 'node:crypto';
import type { Content, CoreContent, Types } from '../content/content.ts';
import { type ReadData, readData } from '../content/files.ts';
import { ENGLISH, readLanguages } from '../content/languages.ts';
import { withNeutralSprites } from '../pictures/neutral-sprites.ts';
import { type PictureFiles, withPackPictures } from '../pictures/pack-sprites.ts';
import { checkPictures } from '../pictures/picture-check.ts';
import { canTellApart } from '../pictures/silhouette.ts';
import { bundledSprites, type Sprites } from '../pictures/sprites.ts';
import { checkCommands, type Definition } from './command-check.ts';
import { mergeLeagues } from './leagues.ts';
import { isOwnGame, openPacks, type Pack, sinceReplacement } from './pack.ts';
import { isPackSprite } from './pictures.ts';
import { gatherProblems, type Problems } from './problems.ts';
import { checkGates, type HasRules, mergeRules } from './rules.ts';
import { mergeSeasons } from './seasons.ts';
import { mergeSpecies } from './species.ts';
import { mergeTypes } from './types.ts';
import { mergeWords } from './words.ts';

export interface BringsContent extends HasRules {
  /** `read` is for data/. `packs` begins with the bundled one, and a problem with any is told to its `folder.problems`. */
  readContent?(read: ReadData, packs: readonly Pack[]): Partial<Content>;
  /** The slash commands of a game with this content, which the packs' words are checked against. */
  commandsWith?(content: Content): readonly Definition[];
}

export interface LoadedPacks {
  content: Content;
  /** The folders of the owner's packs, in the order applied. */
  folders: string[];
  /** Equal wherever the owner's packs say the same. */
  fingerprint: string;
  warnings: string[];
}

/** The sprite package has no picture for a pack's species. */
function withoutPackSprites(sprites: Sprites): Sprites {
  return { ...sprites, spriteOf: (look) => sprites.spriteOf(isPackSprite(look.sprite) ? { sprite: null } : look) };
}

function spritesOf(packs: readonly Pack[], { looks }: Types, pictureFiles: PictureFiles): Sprites {
  const sceneries = new Map([...looks].map(([type, { scenery }]) => [type, scenery]));
  const gemColours = new Map([...looks.values()].map(({ gem, colour }) => [gem, colour]));
  const sprites = isOwnGame(packs) ? withNeutralSprites(bundledSprites(), gemColours) : bundledSprites();
  return withPackPictures({ ...withoutPackSprites(sprites), sceneries }, pictureFiles);
}

/** Adds each area's own content. */
export function withAreas(
  core: CoreContent & Pick<Content, 'rules'>,
  areas: readonly BringsContent[],
  packs: readonly Pack[],
): Content {
  return Object.assign(core, ...areas.map((area) => area.readContent?.(readData, packs)));
}

function readPacks(
  areas: readonly BringsContent[],
  packsFolder: string | undefined,
  problems: Problems,
): Omit<LoadedPacks, 'warnings'> {
  const packs = openPacks(packsFolder, problems);
  const speciesPacks = sinceReplacement(packs);
  const languages = readLanguages();
  const translations = languages.map(({ id }) => id).filter((id) => id !== ENGLISH);

  const types = mergeTypes(packs);
  const species = mergeSpecies(speciesPacks, types, translations, problems);
  const { catalog, pictureFiles } = species;
  const rules = mergeRules(packs, areas);
  checkGates(speciesPacks, rules, catalog, problems);
  const leagues = mergeLeagues(speciesPacks, species, types, rules.regionGates);
  const packWords = mergeWords(packs, languages, species, leagues);
  const sprites = spritesOf(packs, types, pictureFiles);
  const core = {
    catalog,
    pictureFiles,
    types: { ...types, cycles: species.cycles },
    rules,
    leagues,
    seasons: mergeSeasons(speciesPacks, species),
    words: packWords.words,
    sprites,
    canTellApart: (suspects: readonly (string | null)[]) => canTellApart(sprites, suspects),
  };
  const content = withAreas(core, areas, packs);

  const ownPacks = packs.filter(({ isBundled }) => !isBundled);
  for (const area of ownPacks.length > 0 ? areas : []) {
    if (area.commandsWith) checkCommands(ownPacks, packWords, area.commandsWith(content));
  }

  const own = ownPacks.map(({ folder }) => folder);
  const said = JSON.stringify([own.map((folder) => folder.digest()), [...pictureFiles.keys()]]);
  const fingerprint = createHash('sha256').update(said).digest('hex');
  return { content, folders: own.map(({ label }) => label), fingerprint };
}

/** Without `packsFolder` it gives the bundled game. It throws a `PackError` that has every problem. */
export function loadPacks(areas: readonly BringsContent[], packsFolder?: string): LoadedPacks {
  const problems = gatherProblems();
  return { ...readPacks(areas, packsFolder, problems), warnings: problems.settle() };
}

/** As {@link loadPacks}, but it also looks inside the pictures, and decodes up to `mostPixels` of them. */
export async function loadCheckedPacks(
  areas: readonly BringsContent[],
  packsFolder: string | undefined,
  mostPixels: number,
): Promise<LoadedPacks> {
  const problems = gatherProblems();
  const loaded = readPacks(areas, packsFolder, problems);
  const pictures = [...loaded.content.pictureFiles.values()].flatMap(({ regular, shiny }) => [
    regular,
    shiny ?? regular,
  ]);
  const names = new Map(pictures.map(({ path, file }) => [path, file]));
  for (const [path, problem] of await checkPictures(names.keys(), mostPixels)) {
    problems.error({ file: names.get(path) ?? path }, problem);
  }
  return { ...loaded, warnings: problems.settle() };
}
