// The content that every test's game shares, and short names for its parts.
import { gymRules } from '../../src/engine/battle/gym-rules.ts';
import { taperEnd } from '../../src/engine/coins/taper.ts';
import { loadPacks } from '../../src/packs/load.ts';
import { AREAS, bundledPack } from '../../src/setup.ts';

/** Set for the tests in `test/example`. All the others play the bundled game. */
export const packsFolder = process.env.TEST_PACKS;
export const { content } = packsFolder ? loadPacks(AREAS, packsFolder) : bundledPack();
export const bundledCatalog = (packsFolder ? loadPacks(AREAS).content : content).catalog;
export const { catalog, leagues, rules, trailThemes: themes } = content;
export const gyms = leagues[0].leaders;
export const typeChart = content.types.chart;
export const rulesOfGyms = gymRules(typeChart);
export const TAPER_END = taperEnd(rules);
export const themeOf = (id) => themes.find((theme) => theme.id === id);
export const { words } = content;
export const { languages: LANGUAGES, languageFor, speciesNameIn, speciesNamesEverywhere } = words;
export const english = languageFor('en');
export const { sprites } = content;
