export const tradeVerbs = {
  trade: {
    mon: 'instant',
    candy: 'instant',
    amounts: 'instant',
    pile: 'instant',
    search: 'instant',
    find: 'instant',
    join: 'guarded',
    accept: 'guarded',
    cancel: 'guarded',
  },
} as const;
