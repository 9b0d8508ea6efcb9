// Scenes and errands are written in the bundled game's names. When the tests play on a pack, the helpers put that
// pack's species and words in their place. On the bundled game, each of these gives back what it was given.
import { bundledCatalog, catalog, packsFolder, words } from './content.ts';

const standIns = new Map();

/** Lets a test's choice of stand-ins depend on that test alone. */
export const forgetStandIns = () => standIns.clear();

function roleOf({ rarity, evolutions }) {
  if (evolutions.length > 0) return evolutions.length > 1 ? 'branches' : 'evolves';
  return rarity === 'legendary' ? 'legendary' : 'grown';
}

/** The species with this number, or else one with the bundled species' role. Those with a role take turns. */
export function speciesFor(number) {
  const own = catalog.all.find((species) => species.number === number);
  if (own) return own;
  if (!standIns.has(number)) {
    const role = roleOf(bundledCatalog.byNumber.get(number));
    const alike = catalog.all.filter((species) => roleOf(species) === role);
    const uses = (species) => [...standIns.values()].filter((one) => one === species).length;
    standIns.set(number, (alike.length > 0 ? alike : catalog.all).toSorted((a, b) => uses(a) - uses(b))[0]);
  }
  return standIns.get(number);
}

export const numberFor = (number) => (packsFolder ? speciesFor(number).number : number);

/** For a wish such as `{ number: 25, cp: 500 }`. */
export const withStandIn = (wanted) => ({ ...wanted, number: numberFor(wanted.number) });

/** Pairs each bundled name with the pack's name at its place, going round the pack's list as often as it takes. */
const byPlace = (bundled, own) => bundled.map((name, at) => [name, () => own[at % own.length]]);
const namesOf = (list) => list.map(({ name }) => name);

const NAMES = new Map([
  ...bundledCatalog.all.map(({ name, number }) => [name, () => speciesFor(number).name]),
  ...byPlace(bundledCatalog.types, catalog.types),
  ...byPlace(namesOf(bundledCatalog.regions), namesOf(catalog.regions)),
]);

/** Text or a pattern, with the pack's names for the bundled species, types and regions, and for numbers like `#025`. */
export function inPacksWords(wanted) {
  if (!packsFolder) return wanted;
  if (wanted instanceof RegExp) return new RegExp(inPacksWords(wanted.source), wanted.flags);
  return wanted
    .replace(/\p{Lu}\p{Ll}+/gu, (word) => NAMES.get(word)?.() ?? word)
    .replace(/(?<=#)\d{3}\b/g, (digits) => String(numberFor(Number(digits))).padStart(3, '0'));
}

/** The options and fields that take names or numbers of species, or names of types or regions. */
const TAKES_NAMES = new Set(['species', 'pokemon', 'candy', 'team', 'names', 'featured', 'type', 'region']);
const isBundledNumber = (item) => /^\s*\d+$/.test(item) && bundledCatalog.byNumber.has(Number(item));

export function withPacksNames(values) {
  if (!packsFolder || !values) return values;
  const retype = (item) => (isBundledNumber(item) ? String(numberFor(Number(item))) : inPacksWords(item));
  const retyped = ([name, value]) => [name, TAKES_NAMES.has(name) ? value.split(',').map(retype).join() : value];
  return Object.fromEntries(Object.entries(values).map(retyped));
}

/** A command's path and options, as a player of the pack types them. A renamed command renames its namesake option. */
export function typedOnPack(path, values) {
  if (!packsFolder) return [path, values];
  const renamed = ([name, value]) => [name === path ? words.commandName(name) : name, value];
  return [words.commandName(path), Object.fromEntries(Object.entries(withPacksNames(values) ?? {}).map(renamed))];
}
