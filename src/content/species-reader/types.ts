// The ways in which files write one type, two types, or none.
import { oneLine } from '../../engine/player-text.ts';
import { bundledCore } from '../bundled.ts';
import { nameKey } from '../names.ts';
import { once } from '../once.ts';

const chartTypes = once(() => new Map(Object.keys(bundledCore().types.chart).map((type) => [nameKey(type), type])));
const NO_TYPE = /^([-–—_.?]*|#?n\/?a|none|null|nil|nan|undefined|empty|blank|false|0|\\n)$/i;
const BETWEEN_TYPES = /[/\\,;|&+]| and /i;
/** What a list from a program, such as `['Grass', 'Poison']`, has around its items. */
const LIST_MARKS = /^[\s[({<"']+|[\s\])}>"'.]+$/g;

export function capitalised(text: string): string {
  return text.toLowerCase().replace(/(?<=^|\s)\p{L}/gu, (letter) => letter.toUpperCase());
}

export function isChartType(type: string): boolean {
  return chartTypes().has(nameKey(type));
}

/** A space or a dash parts two types only if the chart knows both, since an owner's own may be "Dark Matter". */
function splitAtSpaces(text: string): string[] {
  const words = text.split(/[\s_–-]+|(?<=\p{Ll})(?=\p{Lu})/u);
  return words.every(isChartType) ? words : [text];
}

/** The types that a cell names, each once. */
export function typesIn(cell = ''): string[] {
  const text = oneLine(cell.normalize('NFKC'));
  if (NO_TYPE.test(text)) return [];
  const parts = text.split(BETWEEN_TYPES).map((part) => part.replace(LIST_MARKS, ''));
  const named = parts.filter((part) => !NO_TYPE.test(part)).flatMap(splitAtSpaces);
  return [...new Set(named.map((type) => chartTypes().get(nameKey(type)) ?? capitalised(type)))];
}

/** Whether a cell names at least one type, and only types of the chart. */
export function isKnownType(cell: string): boolean {
  const types = typesIn(cell);
  return types.length > 0 && types.every(isChartType);
}
