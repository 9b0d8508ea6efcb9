export {};

declare module '../verbs.ts' {
  interface Verbs {
    profile: 'open' | 'more' | 'records' | 'claim' | 'achievements' | 'title' | 'post-card';
    account: 'delete' | 'keep';
    help: 'topic';
  }
}
