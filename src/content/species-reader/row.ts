// Checks one row of a species file, and makes its species.
import { strongAgainst } from '../../engine/battle/classic-rules.ts';
import { oneLine } from '../../engine/player-text.ts';
import { bareSpecies, type Species } from '../../engine/species.ts';
import { bundledCore } from '../bundled.ts';
import { isBundled, matchBundled, mentions, officialNames, wordsIn } from './bundled-match.ts';
import { numberIn } from './numbers.ts';
import type { Row } from './table.ts';
import { typesIn } from './types.ts';

const HIGHEST_NUMBER = 99_999;
const LONGEST_NAME = 32;
const LONGEST_TYPE = 20;
const REGION = 'Home';

export const quoted = (cell = ''): string => `"${oneLine(cell).slice(0, 40)}"`;
const isWord = (type: string): boolean => type.length <= LONGEST_TYPE && /^\p{L}/u.test(type);

/** A row that gives only the bundled first type keeps the bundled second, unless the file has a column for that. */
function typesOn(row: Row, bundledTypes: string[]): string[] {
  const given = [...new Set([...typesIn(row.type), ...typesIn(row.secondType)])];
  if (given.length === 0) return bundledTypes;
  const leavesSecondUnsaid = given.length === 1 && row.secondType === undefined;
  return leavesSecondUnsaid && given[0] === bundledTypes[0] ? bundledTypes : given;
}

export function speciesOn(row: Row): Species | { problem: string } {
  if (`${row.number}${row.name}${row.type}`.includes('\n')) return { problem: 'a quote is not closed on its line' };
  const number = numberIn(row.number);
  if (!number || number > HIGHEST_NUMBER) {
    return { problem: `${quoted(row.number)} is not a number from 1 to ${HIGHEST_NUMBER}` };
  }
  const written = oneLine(row.name ?? '');
  if (!written) return { problem: 'the name is missing' };
  if (row.surplus) return { problem: `there is a column too many, ${quoted(row.surplus)}` };

  const match = matchBundled(number, written);
  const name = match?.name ?? written;
  if ([...name].length > LONGEST_NAME) return { problem: `the name is longer than ${LONGEST_NAME} characters` };

  const base = match?.species ?? bareSpecies({ number, name }, REGION);
  const types = typesOn(row, base.types);
  const strong = typesIn(row.strong);
  const badType = [...types, ...strong].find((type) => !isWord(type));
  if (badType) return { problem: `${quoted(badType)} is not a type: use a word of up to ${LONGEST_TYPE} letters` };
  if (types.length > 2) return { problem: `there are ${types.length} types, and a species has at most two` };
  if (strong.length > 1) return { problem: `a species is strong against one type, not ${quoted(row.strong)}` };
  const strongType = strong[0] ?? strongAgainst(bundledCore().types.cycles, types[0]);
  return { ...base, name, region: REGION, types, strong: strongType };
}

/** Whether a later row with the same number is a form of this species, such as its Mega, and not a slip. */
export function isFormOf(species: Species, row: Row): boolean {
  const name = oneLine(row.name ?? '');
  const [firstWord = species.name] = wordsIn(species.name);
  if (mentions(name, species.name)) return true;
  // The first row may have named a form too, as `maushold-family-of-four` does before `maushold-family-of-three`.
  if (!isBundled(species)) return mentions(name, firstWord);
  return officialNames(species.number).some((official) => mentions(name, official));
}
