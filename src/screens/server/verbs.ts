export const serverVerbs = {
  leaderboard: { open: 'instant' },
  settings: {
    play: 'instant',
    spawn: 'instant',
    rate: 'instant',
    replies: 'guarded',
    retry: 'instant',
    mend: 'guarded',
    page: 'instant',
    regions: 'instant',
    role: 'instant',
  },
  spawn: { guess: 'guarded', incense: 'instant', light: 'guarded', next: 'guarded' },
} as const;
