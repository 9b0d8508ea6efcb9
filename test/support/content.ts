// The bundled content, which every test's game shares, and short names for its parts.
import { gymRules } from '../../src/engine/battle/gym-rules.ts';
import { taperEnd } from '../../src/engine/coins/taper.ts';
import { createSetup } from '../../src/setup.ts';

export const { content } = createSetup();
export const { catalog: bundledCatalog, leagues, rules, trailThemes: themes } = content;
export const gyms = leagues[0].leaders;
export const typeChart = content.types.chart;
export const rulesOfGyms = gymRules(typeChart);
export const TAPER_END = taperEnd(rules);
export const themeOf = (id) => themes.find((theme) => theme.id === id);
export const { words } = content;
export const { languages: LANGUAGES, languageFor, speciesNameIn, speciesNamesEverywhere } = words;
export const english = languageFor('en');
export const { sprites } = content;
