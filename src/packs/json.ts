// A pack's JSON files, which may have comments and trailing commas, and whose problems are given by line.
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { z } from 'zod';
import type { PackFolder } from './folder.ts';
import { type FilePosition, quoted, suggestion } from './problems.ts';

const MOST_MEGABYTES = 1;

/** The keys and indexes that lead to a value. */
export type JsonPath = readonly PropertyKey[];

export interface JsonFile {
  /** Not yet checked. */
  value: unknown;
  /** Where a value stands or, if it is missing, the nearest one that should hold it. */
  placeOf(path: JsonPath): FilePosition;
  /** Reports an error at that place. */
  report(path: JsonPath, text: string): void;
  /** Reports all that is wrong, and then gives undefined. To check a part, give its value and its path. */
  check<T>(schema: z.ZodType<T>, value?: unknown, path?: JsonPath): T | undefined;
}

const SYNTAX_ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing before this. Add it.',
  ColonExpected: 'A colon is missing after a key. Add it.',
  CloseBraceExpected: 'A } is missing. Add it.',
  CloseBracketExpected: 'A ] is missing. Add it.',
  UnexpectedEndOfString: 'A quote is not closed on its line. Close it.',
  InvalidEscapeCharacter: 'A backslash stands alone in a text. Write it twice.',
  EndOfFileExpected: 'Something follows the last bracket. Remove it, or the bracket that closes too early.',
};
const GENERAL_ADVICE = 'This is not JSON. Put keys and texts in straight double quotes ("), and close every bracket.';

const KINDS: Record<string, string> = {
  int: 'a whole number',
  number: 'a number, without quotes',
  string: 'a text in double quotes',
  boolean: 'true or false, without quotes',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
};

function keysOf(schema: unknown): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum) return schema.keyType.options.map(String);
  return [];
}

/** For an issue whose schema has no words of its own. */
function adviceFor(issue: z.core.$ZodRawIssue): string | undefined {
  const unit = { string: ' characters', array: ' entries' }[String(issue.origin)] ?? '';
  switch (issue.code) {
    case 'invalid_type':
      return `${issue.input === undefined ? 'It is missing. ' : ''}Give ${KINDS[issue.expected] ?? 'keys and values in { }'}`;
    case 'invalid_value':
      return `Give one of these: ${issue.values.join(', ')}`;
    case 'too_small':
      return `Give ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}${unit}`;
    case 'too_big':
      return `Give ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}${unit}`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
}

/** The later of each two keys that are alike in one object. */
function repeatedKeys({ type, children = [] }: Node): Node[] {
  const keys = type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  const firstOfEach = new Map(keys.toReversed().map((key) => [key.value, key]));
  return [...keys.filter((key) => firstOfEach.get(key.value) !== key), ...children.flatMap(repeatedKeys)];
}

function parsed(text: string): { tree?: Node; value?: unknown; faults: { offset: number; advice: string }[] } {
  const errors: ParseError[] = [];
  try {
    const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    // What follows a first slip is mostly its echo.
    const [slip] = errors;
    if (slip)
      return { faults: [{ ...slip, advice: SYNTAX_ADVICE[printParseErrorCode(slip.error)] ?? GENERAL_ADVICE }] };
    if (!tree) return { faults: [] };
    const faults = repeatedKeys(tree).map(({ offset, value }) => ({
      offset,
      advice: `The key ${quoted(value)} is given twice. Remove one.`,
    }));
    return { tree, value: getNodeValue(tree), faults };
  } catch (error) {
    if (error instanceof RangeError)
      return { faults: [{ offset: 0, advice: 'It has too many brackets within brackets. Remove them.' }] };
    throw error;
  }
}

/** Undefined if the file is missing or empty, or if it is not JSON, which is reported. */
export function readJson(folder: PackFolder, name: string): JsonFile | undefined {
  const read = folder.readText(name, MOST_MEGABYTES);
  if (!read) return undefined;
  const { file, text } = read;
  const { tree, value, faults } = parsed(text);
  const placeAt = (offset: number): FilePosition => ({ file, line: text.slice(0, offset).split('\n').length });
  for (const { offset, advice } of faults) folder.problems.error(placeAt(offset), advice);
  if (!tree) return undefined;

  function placeOf(path: JsonPath): FilePosition {
    const segments = path.filter((part) => typeof part !== 'symbol');
    const node = tree && findNodeAtLocation(tree, segments);
    return node ? placeAt(node.offset) : placeOf(path.slice(0, -1));
  }

  const report = (path: JsonPath, advice: string): void => folder.problems.error(placeOf(path), advice);

  function check<T>(schema: z.ZodType<T>, part: unknown = value, partPath: JsonPath = []): T | undefined {
    // A finished issue no longer has its schema, so the keys that were allowed are noted on the way.
    const allowedBeside = new Map<string[], string[]>();
    const { data, error } = schema.safeParse(part, {
      error(issue) {
        if (issue.code === 'unrecognized_keys') allowedBeside.set(issue.keys, keysOf(issue.inst));
        return adviceFor(issue);
      },
    });
    for (const issue of error?.issues ?? []) {
      const path = [...partPath, ...issue.path];
      if (issue.code !== 'unrecognized_keys') {
        const subject = path.length > 0 ? `${z.core.toDotPath(path)}: ` : '';
        report(path, `${subject}${issue.message}.`);
        continue;
      }
      for (const key of issue.keys) {
        const advice = suggestion(key, allowedBeside.get(issue.keys) ?? []);
        report([...path, key], `The key ${quoted(key)} is not known. ${advice}`);
      }
    }
    return data;
  }

  return { value, placeOf, report, check };
}
