/** The items by their keys, each group in order. Node 21 has this as `Map.groupBy`. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) kept(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** The value under a key, which is made and put there if there is none. */
export function kept<Key, Value>(map: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
