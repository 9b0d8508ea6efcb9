export type RaidRefusal =
  | { refused: 'raid-needs-company' }
  | { refused: 'no-raids-left'; until: number }
  | { refused: 'raid-over' }
  | { refused: 'raid-full' }
  | { refused: 'too-many-raids' }
  /** `spareAt` is when the turns that others have left can be taken, unless the boss flees first. */
  | { refused: 'out-of-turns'; spareAt: number | null }
  | { refused: 'party-out-of-turns' }
  | { refused: 'no-raid-reward' };

declare module '../../../engine/refusal.ts' {
  interface Refusals {
    raid: RaidRefusal;
  }
}
