export type ShowcaseRefusal =
  /** The trainer has never played, keeps to themselves, or has a save that cannot be read. It does not say which. */
  { refused: 'not-on-show' } | { refused: 'nothing-to-post' } | { refused: 'just-posted'; until: number };

declare module '../../../engine/refusal.ts' {
  interface Refusals {
    showcase: ShowcaseRefusal;
  }
}
