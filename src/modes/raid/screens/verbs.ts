export const raidVerbs = {
  raid: { open: 'instant', start: 'guarded', show: 'guarded' },
  boss: { move: 'guarded', squad: 'instant', front: 'guarded', collect: 'guarded', guess: 'guarded' },
} as const;
