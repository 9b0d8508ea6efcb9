export type ProfileRefusal = { refused: 'nobody-to-reward' };

declare module '../refusal.ts' {
  interface Refusals {
    profile: ProfileRefusal;
  }
}
