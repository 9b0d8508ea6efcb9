export const tradeVerbs = {
  trade: { mon: 'instant', candy: 'instant', pile: 'instant', find: 'instant', accept: 'guarded', cancel: 'guarded' },
} as const;
