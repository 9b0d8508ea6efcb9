// The values of a trade's two menus. They are in posted messages, so each keeps its meaning.

const KINDS = ['add', 'withdraw', 'page', 'lacked', 'all'] as const;

/** `lacked` lists only the species that the other trainer lacks, and `all` ends that or a search. */
export interface MenuChoice {
  kind: (typeof KINDS)[number];
  /** A page, a Pokémon's id in one menu, or a species' number in the other. Candy starts at one. */
  item: string;
}

export function encodeChoice(kind: MenuChoice['kind'], item: string | number = ''): string {
  return `${kind}:${item}`;
}

export function parseChoice(value: string): MenuChoice | undefined {
  const [, name, item = ''] = /^(\w+):([^:]*)$/.exec(value) ?? [];
  const kind = KINDS.find((one) => one === name);
  if (!kind || (kind === 'page' && !/^\d{1,6}$/.test(item))) return undefined;
  return { kind, item };
}
