export const showcaseVerbs = {
  showcase: { post: 'guarded', profile: 'instant', compare: 'instant', page: 'instant', privacy: 'instant' },
  privacy: { hide: 'guarded', reveal: 'guarded' },
} as const;
