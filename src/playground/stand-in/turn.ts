export type { Outcome } from './exchange.ts';
