export const collectionVerbs = {
  caught: {
    open: 'instant',
    page: 'instant',
    filter: 'instant',
    'ask-page': 'instant',
    jump: 'instant',
    evolutions: 'instant',
    'evolve-all': 'guarded',
  },
  pokemon: {
    open: 'instant',
    pick: 'instant',
    branch: 'instant',
    evolve: 'guarded',
    power: 'guarded',
    // Each is drawn where the other was, so a double tap would undo itself.
    star: 'guarded',
    unstar: 'guarded',
    rename: 'instant',
    retype: 'instant',
    name: 'instant',
  },
  team: { open: 'instant', page: 'instant', best: 'guarded', add: 'guarded', remove: 'guarded', lead: 'guarded' },
} as const;
