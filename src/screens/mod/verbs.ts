export const modVerbs = {
  mod: {
    log: 'instant',
    channel: 'guarded',
    stones: 'instant',
    stone: 'instant',
    remove: 'guarded',
    unfeature: 'guarded',
    mend: 'guarded',
  },
} as const;
