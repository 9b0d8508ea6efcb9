import type { Guest } from '../engine/meeting.ts';
import type { Trainer } from '../engine/trainer.ts';
import type { Transaction } from '../store/transaction.ts';
import type { Game, Visit } from './game.ts';
import { outsideServers, type Place } from './game.ts';

/** One trainer's part in a move. Changes to `trainer` are saved with it. */
export interface Turn extends Place {
  tx: Transaction;
  now: number;
  trainer: Trainer;
  /** The language of whoever made the move, for the names that they type. */
  language: string;
  /** Has `effect` run once this move is saved. It is for what lies outside the store, and is dropped after a refusal. */
  onceSaved(effect: (visit: Visit) => void): void;
  /** Brings another trainer into the same move. */
  involve(other: Guest): Promise<Turn>;
}

/** The activity and step that a pressed control was drawn for. */
export interface Prompt {
  activity: string;
  step: number;
}

export function isCurrent(prompt: Prompt, activity: { id: string; step: number }): boolean {
  return prompt.activity === activity.id && prompt.step === activity.step;
}

/** A turn outside `play`, for work on one save alone. Nothing follows it: no boards, no achievements and no usage. */
export function loneTurn(game: Game, tx: Transaction, trainer: Trainer, language: string): Turn {
  const involve = (): Promise<Turn> => Promise.reject(new Error('This turn can involve no other trainer'));
  return {
    ...outsideServers(game),
    tx,
    now: game.now(),
    trainer,
    language,
    involve,
    onceSaved() {},
  };
}
