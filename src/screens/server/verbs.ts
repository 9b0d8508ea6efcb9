export const serverVerbs = {
  leaderboard: { open: 'instant' },
  settings: { play: 'instant', spawn: 'instant', rate: 'instant', replies: 'guarded', retry: 'instant' },
  spawn: { guess: 'guarded' },
} as const;
