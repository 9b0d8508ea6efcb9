export {};

declare module '../verbs.ts' {
  interface Verbs {
    profile: 'open' | 'more' | 'records' | 'claim' | 'achievements' | 'title';
    account: 'delete' | 'keep';
    help: 'topic';
  }
}
