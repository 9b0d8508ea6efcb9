// What is wrong with the packs. It is gathered while they are read, so that the owner learns all of it at once.
import { closest, distance } from 'fastest-levenshtein';
import { oneLine } from '../engine/player-text.ts';
import { SetupError } from '../setup-error.ts';

export interface FilePosition {
  /** As the owner would type it, such as `packs/mossdex/species.csv`. */
  file: string;
  line?: number;
}

/** Each text says what is wrong, and then what to do. */
export interface Problems {
  /** The game will not start. */
  error(place: FilePosition, text: string): void;
  /** The game starts, but perhaps not as the owner meant. */
  warn(place: FilePosition, text: string): void;
  hasErrors(): boolean;
  /** Throws a {@link PackError} if there was an error. Otherwise it gives the warnings. */
  settle(): string[];
}

export class PackError extends SetupError {
  override name = 'PackError';
  readonly errors: readonly string[];
  readonly warnings: readonly string[];

  constructor(errors: readonly string[], warnings: readonly string[]) {
    super('The packs cannot be used. Mend these, and start again:', ...errors.map((error) => `  ${error}`));
    this.errors = errors;
    this.warnings = warnings;
  }
}

const MOST_PROBLEMS = 200;
const LONGEST_QUOTE = 60;
const MOST_CHOICES_LISTED = 20;

function inOrder(problems: readonly (FilePosition & { text: string })[]): string[] {
  return problems
    .toSorted((a, b) => a.file.localeCompare(b.file, 'en') || (a.line ?? 0) - (b.line ?? 0))
    .map(({ file, line, text }) => oneLine(`${file}${line ? `:${line}` : ''}: ${text}`));
}

export function gatherProblems(): Problems {
  const errors: (FilePosition & { text: string })[] = [];
  const warnings: typeof errors = [];
  return {
    error(place, text) {
      if (errors.length === MOST_PROBLEMS) {
        throw new PackError([...inOrder(errors), `The check stopped after ${MOST_PROBLEMS} errors.`], []);
      }
      errors.push({ ...place, text });
    },
    warn(place, text) {
      if (warnings.length < MOST_PROBLEMS) warnings.push({ ...place, text });
    },
    hasErrors: () => errors.length > 0,
    settle() {
      if (errors.length > 0) throw new PackError(inOrder(errors), inOrder(warnings));
      return inOrder(warnings);
    },
  };
}

export function quoted(text: string | number): string {
  return `"${String(text).slice(0, LONGEST_QUOTE)}"`;
}

/** The known word that was most likely meant, if any is close. */
export function nearest(written: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const typed = written.slice(0, LONGEST_QUOTE).toLowerCase();
  const lowered = known.map((word) => word.toLowerCase());
  const best = closest(typed, lowered);
  const isClose = distance(typed, best) <= Math.max(2, typed.length / 2);
  return isClose ? known[lowered.indexOf(best)] : undefined;
}

/** A sentence that names the nearest known word or, if none is near and they are few, all of them. */
export function suggestion(written: string, known: readonly string[]): string {
  const near = nearest(written, known);
  if (near !== undefined) return `Did you mean ${quoted(near)}?`;
  if (known.length === 0 || known.length > MOST_CHOICES_LISTED) return 'Mend it, or remove it.';
  return `Use one of these, or remove it: ${known.join(', ')}.`;
}
