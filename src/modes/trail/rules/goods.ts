export const GOODS = ['food', 'oxen', 'parts', 'medicine', 'hunting'] as const;

export type Good = (typeof GOODS)[number];

export const SUPPLIES = ['money', ...GOODS] as const;

export type Supply = (typeof SUPPLIES)[number];
