export const catchingVerbs = {
  search: { open: 'instant', guess: 'guarded' },
  pokedex: { open: 'instant', page: 'instant', region: 'instant' },
} as const;
