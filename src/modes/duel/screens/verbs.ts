export const duelVerbs = {
  duel: {
    accept: 'guarded',
    decline: 'guarded',
    attack: 'instant',
    swap: 'instant',
    claim: 'guarded',
    quit: 'instant',
    look: 'instant',
    teams: 'instant',
    yield: 'guarded',
  },
} as const;
