export interface Link<T> {
  value: T;
  next: Link<T> | null;
}

/** A singly linked list. It keeps no tail or count, so it is a tree that JSON stores as it is. */
export interface List<T> {
  first: Link<T> | null;
}

type Match<T> = (value: T) => boolean;

export function listOf<T>(values: readonly T[]): List<T> {
  return { first: values.reduceRight<Link<T> | null>((next, value) => ({ value, next }), null) };
}

export function toArray<T>(list: List<T>): T[] {
  const values: T[] = [];
  for (let link = list.first; link; link = link.next) values.push(link.value);
  return values;
}

export function head<T>(list: List<T>): T | undefined {
  return list.first?.value;
}

export function size<T>(list: List<T>): number {
  return toArray(list).length;
}

export function exists<T>(list: List<T>, matches: Match<T>): boolean {
  return toArray(list).some(matches);
}

export function insertAtEnd<T>(list: List<T>, value: T): void {
  let last = list.first;
  while (last?.next) last = last.next;
  if (last) last.next = { value, next: null };
  else list.first = { value, next: null };
}

/** Unlinks the first match and returns it. */
export function remove<T>(list: List<T>, matches: Match<T>): T | undefined {
  let previous: Link<T> | null = null;
  for (let link = list.first; link; previous = link, link = link.next) {
    if (!matches(link.value)) continue;
    if (previous) previous.next = link.next;
    else list.first = link.next;
    return link.value;
  }
  return undefined;
}

/** Moves the first match to the end of another list, and says whether there was one. */
export function transfer<T>(from: List<T>, to: List<T>, matches: Match<T>): boolean {
  const value = remove(from, matches);
  if (value !== undefined) insertAtEnd(to, value);
  return value !== undefined;
}

/** Makes the first match the head, and says whether there was one. */
export function moveToFront<T>(list: List<T>, matches: Match<T>): boolean {
  const value = remove(list, matches);
  if (value !== undefined) list.first = { value, next: list.first };
  return value !== undefined;
}
