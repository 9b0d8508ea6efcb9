export const catchingVerbs = {
  search: { open: 'instant', guess: 'guarded', clue: 'guarded' },
  pokedex: {
    open: 'instant',
    page: 'instant',
    region: 'instant',
    'ask-page': 'instant',
    jump: 'instant',
    entry: 'instant',
  },
} as const;
