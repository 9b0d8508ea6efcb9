/** The items by their keys, each group in order. Node 21 has this as `Map.groupBy`. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) kept(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** The first few of each group in an order, without sorting all. Of equals, the earlier is kept. */
export function firstOfEach<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
  order: (a: Item, b: Item) => number,
  most: number,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const first = groups.get(key) ?? [];
    const last = first[most - 1];
    if (!last || order(item, last) < 0) groups.set(key, [...first, item].sort(order).slice(0, most));
  }
  return groups;
}

/** A `Map` or a `WeakMap`. */
type Memory<Key, Value> = { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown };

/** The value under a key, which is made and put there if there is none. */
export function kept<Key, Value>(map: Memory<Key, Value>, key: NoInfer<Key>, make: () => NoInfer<Value>): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(key, made);
  return made;
}
