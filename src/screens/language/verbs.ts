export const languageVerbs = {
  language: { open: 'instant', choose: 'instant' },
  'server-language': { show: 'instant', choose: 'instant', back: 'instant' },
} as const;
