export const collectionVerbs = {
  caught: { open: 'instant', page: 'instant', filter: 'instant', 'ask-page': 'instant', jump: 'instant' },
  pokemon: {
    open: 'instant',
    pick: 'instant',
    branch: 'instant',
    evolve: 'guarded',
    power: 'guarded',
    star: 'instant',
    unstar: 'instant',
    rename: 'instant',
    name: 'instant',
  },
  team: { open: 'instant', page: 'instant', best: 'instant', add: 'instant', remove: 'instant', lead: 'instant' },
} as const;
