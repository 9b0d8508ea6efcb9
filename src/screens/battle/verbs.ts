/** The controls of the battle screen, which /battle, /gym and /daily share. */
export const fightVerbs = {
  moves: 'instant',
  'ask-swap': 'instant',
  'ask-forfeit': 'instant',
  attack: 'instant',
  swap: 'instant',
  forfeit: 'guarded',
} as const;

export const battleVerbs = {
  battle: {
    ...fightVerbs,
    open: 'instant',
    hint: 'instant',
    page: 'instant',
    jump: 'instant',
    pick: 'instant',
    'ask-names': 'instant',
    names: 'instant',
    undo: 'instant',
    fill: 'instant',
  },
  gym: { ...fightVerbs, open: 'instant', visit: 'instant', challenge: 'instant' },
  daily: { ...fightVerbs, open: 'instant', practise: 'instant', share: 'guarded' },
} as const;
