/** What a screen may call a species. For one never seen, that is only what the trainer looked it up by. */
export const KNOWN_BY = ['name-and-number', 'name', 'number'] as const;
export type KnownBy = (typeof KNOWN_BY)[number];
