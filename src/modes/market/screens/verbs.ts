export const marketVerbs = {
  market: {
    open: 'instant',
    page: 'instant',
    filter: 'instant',
    budget: 'instant',
    species: 'instant',
    offer: 'instant',
    buy: 'guarded',
    stall: 'instant',
    'take-back': 'guarded',
    box: 'instant',
    pick: 'instant',
    'ask-price': 'instant',
    price: 'instant',
    list: 'guarded',
  },
} as const;
