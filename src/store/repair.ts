// Building blocks for a record kind's `whenRestored`.

/** For a record that holds no progress: the backup's serves only where there is none now. */
export function fillIn<T>(backup: T, present: T | undefined): T {
  return present ?? backup;
}

/** Each count at the higher of its two values. */
export function highestCounts<Counts extends Partial<Record<string, number>>>(
  backup: Counts,
  present: Counts | undefined,
): Counts {
  const highest: Partial<Record<string, number>> = { ...present };
  for (const [name, count = 0] of Object.entries(backup)) highest[name] = Math.max(count, highest[name] ?? 0);
  return highest as Counts;
}

/** The present entries, and after them those of the backup whose key is not among them. */
export function union<T>(
  backup: readonly T[],
  present: readonly T[] = [],
  keyOf: (entry: T) => unknown = (entry) => entry,
): T[] {
  const presentKeys = new Set(present.map(keyOf));
  return [...present, ...backup.filter((entry) => !presentKeys.has(keyOf(entry)))];
}
