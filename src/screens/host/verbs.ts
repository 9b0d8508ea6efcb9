export const hostVerbs = {
  host: {
    gifts: 'instant',
    gift: 'instant',
    'take-back': 'guarded',
    inspect: 'instant',
    dealings: 'instant',
    suspects: 'instant',
    'end-event': 'guarded',
    log: 'instant',
    mend: 'guarded',
  },
} as const;
