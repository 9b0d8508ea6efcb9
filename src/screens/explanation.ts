import type { Refused } from '../engine/refusal.ts';
import type { Button } from './controls.ts';
import type { Destination } from './navigation.ts';
import type { Reader } from './reader.ts';

/** What went wrong and what to do about it. */
export interface Explanation {
  words: string;
  /** The command to offer a button for. */
  next?: Destination;
  /** Other ways on, shown before that button. */
  buttons?: Button[];
}

/** One entry for each of an area's refusals, which may give the words alone. A missing one does not compile. */
export type Explanations<Refusals extends Refused> = {
  [One in Refusals as One['refused']]: (refusal: One, reader: Reader) => Explanation | string;
};
