export const profileVerbs = {
  profile: { open: 'instant', claim: 'instant' },
  account: { delete: 'guarded', keep: 'instant' },
  help: {},
} as const;
