export const profileVerbs = {
  profile: { open: 'instant', records: 'instant', claim: 'guarded' },
  account: { delete: 'guarded', keep: 'instant' },
  help: {},
} as const;
