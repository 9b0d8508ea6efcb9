// The values of a trade's two menus. They are in posted messages, so each keeps its meaning.

export type MenuChoice =
  /** `item` is a Pokémon's id in one menu, and a species' number in the other. Candy starts at one. */
  | { kind: 'add' | 'withdraw'; item: string }
  | { kind: 'page'; page: number }
  /** Lists only the species that the other trainer lacks. */
  | { kind: 'lacked' }
  /** Ends a search, or a list of what is lacked. */
  | { kind: 'all' };

export function encodeChoice(choice: MenuChoice): string {
  switch (choice.kind) {
    case 'page':
      return `page:${choice.page}`;
    case 'all':
    case 'lacked':
      return `${choice.kind}:`;
    default:
      return `${choice.kind}:${choice.item}`;
  }
}

export function parseChoice(value: string): MenuChoice | undefined {
  const [, kind, item = ''] = /^(\w+):([^:]*)$/.exec(value) ?? [];
  switch (kind) {
    case 'add':
    case 'withdraw':
      return { kind, item };
    case 'page':
      return /^\d{1,6}$/.test(item) ? { kind, page: Number(item) } : undefined;
    case 'all':
    case 'lacked':
      return { kind };
    default:
      return undefined;
  }
}
