export const shopVerbs = {
  shop: {
    open: 'instant',
    item: 'instant',
    type: 'instant',
    start: 'guarded',
    candies: 'instant',
    candy: 'instant',
    'ask-species': 'instant',
    species: 'instant',
    'buy-candy': 'guarded',
    professor: 'instant',
    sell: 'guarded',
  },
} as const;
