export const profileVerbs = {
  profile: { open: 'instant', records: 'instant', claim: 'guarded', achievements: 'instant', title: 'guarded' },
  account: { delete: 'guarded', keep: 'instant' },
  help: { topic: 'instant' },
} as const;
