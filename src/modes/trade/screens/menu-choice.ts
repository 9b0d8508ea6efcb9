// The values of a trade's two menus. They are in posted messages, so each keeps its meaning.

export type MenuChoice =
  /** `item` is a Pokémon's id in one menu, and a species' number in the other. Candy starts at one. */
  | { kind: 'add' | 'withdraw'; item: string }
  | { kind: 'page'; page: number }
  /** Lists only the species that the other trainer lacks. */
  | { kind: 'lacked' }
  /** Ends a search, or a list of what is lacked. */
  | { kind: 'all' };

/** Options that open a form are only in older messages. After the form is dismissed, Discord would not send one again. */
export type FormChoice = { kind: 'find' } | { kind: 'ask-amount'; item: string };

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

export function parseChoice(value: string): MenuChoice | FormChoice | undefined {
  const [kind, item = '', amountHeld] = value.split(':');
  switch (kind) {
    case 'add':
      return { kind: amountHeld === undefined ? 'add' : 'ask-amount', item };
    case 'withdraw':
      return { kind, item };
    case 'page':
      return /^\d{1,6}$/.test(item) ? { kind, page: Number(item) } : undefined;
    case 'all':
    case 'lacked':
    case 'find':
      return { kind };
    default:
      return undefined;
  }
}
