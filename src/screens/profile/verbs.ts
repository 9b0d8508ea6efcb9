export {};

declare module '../verbs.ts' {
  interface Verbs {
    profile: 'open' | 'records' | 'claim' | 'achievements' | 'title';
    account: 'delete' | 'keep';
    help: 'topic';
  }
}
