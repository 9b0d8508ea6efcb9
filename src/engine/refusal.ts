/** Why a move was not made. Whatever work led up to a refusal is never saved. */
export interface Refused<Reason extends string = string> {
  refused: Reason;
}

export function isRefused(result: unknown): result is Refused {
  return typeof result === 'object' && result !== null && 'refused' in result;
}

/** The refusals of every game but the trail, which has its own. */
export type Refusal =
  | Refused<
      | 'box-full'
      | 'gone'
      | 'no-pokemon'
      | 'nothing-open'
      | 'nothing-to-send'
      | 'already-done'
      | 'bad-choice'
      | 'cannot-evolve'
      | 'fully-powered'
      | 'team-full'
      | 'no-team'
      | 'gym-locked'
      | 'no-puzzle'
      | 'nobody-to-reward'
      | 'servers-only'
      | 'managers-only'
      | 'already-guessed'
      | 'spawn-taken'
      | 'needs-company'
      | 'with-yourself'
      | 'with-a-bot'
      | 'not-yours'
      | 'partner-left'
      | 'empty-offer'
      | 'already-chosen'
      | 'choose-first'
    >
  | (Refused<'cooldown' | 'too-early'> & { until: number })
  | (Refused<'too-few-species'> & { needed: number; listed: number })
  | (Refused<'unknown-species' | 'unknown-region' | 'unknown-type'> & { typed: string; suggestions: string[] })
  | (Refused<'never-seen' | 'none-held' | 'drafted-twice' | 'their-box-full' | 'they-have-no-team'> & { name: string })
  | (Refused<'no-such-cp'> & { name: string | null; cp: number; held: number[] })
  | (Refused<'region-locked'> & { name: string; needed: number; caught: number })
  | (Refused<'too-few-candies'> & { name: string; needed: number; held: number })
  | (Refused<'duel-elsewhere'> & { channelId: string })
  | (Refused<'wrong-team-size'> & { given: number })
  | (Refused<'nickname-too-long' | 'offer-full' | 'bad-amount'> & { most: number });
