/** A host runs the whole bot. A manager has Manage Server, and power only in that server. Neither includes the other. */
export type Power = 'host' | 'manager';

export type PowerRefusal = { refused: 'needs-power'; power: Power };

declare module '../refusal.ts' {
  interface Refusals {
    powers: PowerRefusal;
  }
}
