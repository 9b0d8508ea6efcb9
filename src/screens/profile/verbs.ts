export const profileVerbs = {
  profile: { open: 'instant', claim: 'guarded' },
  account: { delete: 'guarded', keep: 'instant' },
  help: {},
} as const;
