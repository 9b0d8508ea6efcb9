export const transferVerbs = {
  transfer: {
    open: 'instant',
    page: 'instant',
    species: 'instant',
    pick: 'guarded',
    send: 'guarded',
    bulk: 'instant',
    all: 'guarded',
    cancel: 'instant',
    recent: 'instant',
    undo: 'guarded',
    'undo-chosen': 'guarded',
  },
} as const;
