/** The controls of the battle screen, which /battle, /gym and /daily share. */
export const fightVerbs = {
  moves: 'instant',
  teams: 'instant',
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
    rules: 'instant',
    hint: 'guarded',
    page: 'instant',
    jump: 'instant',
    pick: 'instant',
    'ask-names': 'instant',
    names: 'instant',
    'set-names': 'instant',
    undo: 'instant',
    fill: 'guarded',
  },
  gym: {
    ...fightVerbs,
    open: 'instant',
    rules: 'instant',
    visit: 'instant',
    lobby: 'instant',
    best: 'instant',
    challenge: 'guarded',
    'challenge-best': 'guarded',
    'fight-on': 'instant',
    hall: 'instant',
    'pick-hall': 'instant',
    'post-hall': 'guarded',
  },
  daily: { ...fightVerbs, open: 'instant', practise: 'guarded', share: 'guarded' },
} as const;
