// Whether a pack's message can stand in for a bundled one.
import { IntlMessageFormat } from 'intl-messageformat';
import { quoted, suggestion } from './problems.ts';

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

/** The parser's codes for the kinds of element. */
const [LITERAL, NUMBER, DATE, TIME, SELECT, PLURAL] = [0, 2, 3, 4, 5, 6];
const NUMERIC: readonly number[] = [NUMBER, DATE, TIME, PLURAL];

interface Use {
  name: string;
  isNumeric: boolean;
  /** Those of a `select`. */
  cases: string[];
  element: Element;
}

function usesIn(elements: readonly Element[]): Use[] {
  return elements.flatMap((element) => {
    const kind: number = element.type;
    if (kind === LITERAL || !('value' in element)) return [];
    const options = 'options' in element ? element.options : {};
    const cases = kind === SELECT ? Object.keys(options) : [];
    const inner = Object.values(options).flatMap(({ value }) => usesIn(value));
    return [{ name: element.value, isNumeric: NUMERIC.includes(kind), cases, element }, ...inner];
  });
}

const formatOf = (message: string | Element[]): IntlMessageFormat =>
  new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true });

/** Undefined if the message cannot be parsed, or has a style of number that cannot be written. */
function usesOf(message: string): Use[] | undefined {
  try {
    const uses = usesIn(formatOf(message).getAst());
    const values = Object.fromEntries(uses.map(({ name }) => [name, 1]));
    for (const { element } of uses) formatOf([element]).format(values);
    return uses;
  } catch {
    return undefined;
  }
}

function problemWith({ name, isNumeric, cases }: Use, allowed: readonly Use[]): string | undefined {
  const same = allowed.filter((use) => use.name === name);
  const names = [...new Set(allowed.map((use) => use.name))];
  if (same.length === 0) {
    const advice = names.length > 0 ? suggestion(name, names) : 'This message takes none, so remove it.';
    return `There is no argument ${quoted(name)}. ${advice}`;
  }
  if (isNumeric && !same.some((use) => use.isNumeric)) return `${quoted(name)} is a text. Write it as {${name}}.`;
  const known = [...new Set(['other', ...same.flatMap((use) => use.cases)])];
  const unknown = cases.find((one) => !known.includes(one));
  return unknown && `${quoted(name)} has no case ${quoted(unknown)}. ${suggestion(unknown, known)}`;
}

/** `originals` are the bundled texts of the same key, which show what arguments it is given. */
export function problemsWithMessage(message: string, originals: readonly string[]): string[] {
  const uses = usesOf(message);
  if (!uses) {
    return [
      "It is not a valid message. Close every brace, give each plural or select an other case, and write a brace that is only text as '{'.",
    ];
  }
  const allowed = originals.flatMap((original) => usesOf(original) ?? []);
  return [...new Set(uses.flatMap((use) => problemWith(use, allowed) ?? []))];
}
