export const CHANNEL_PROBLEMS = ['no-permission', 'deleted'] as const;

export type ChannelProblem = (typeof CHANNEL_PROBLEMS)[number];
