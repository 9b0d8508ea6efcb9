export const catchingVerbs = {
  search: { open: 'instant', guess: 'guarded', clue: 'guarded' },
  track: { open: 'instant', start: 'guarded', pick: 'guarded', stop: 'guarded' },
  pokedex: {
    open: 'instant',
    page: 'instant',
    region: 'instant',
    'ask-page': 'instant',
    jump: 'instant',
    entry: 'instant',
  },
} as const;
