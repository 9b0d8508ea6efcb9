export const tradeVerbs = {
  trade: {
    mon: 'instant',
    candy: 'instant',
    amounts: 'instant',
    pile: 'instant',
    search: 'instant',
    find: 'instant',
    'ask-coins': 'instant',
    coins: 'instant',
    join: 'guarded',
    accept: 'guarded',
    cancel: 'guarded',
  },
} as const;
