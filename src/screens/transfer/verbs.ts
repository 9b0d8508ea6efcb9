export {};

declare module '../verbs.ts' {
  interface Verbs {
    transfer:
      | 'open'
      | 'page'
      | 'species'
      | 'pick'
      | 'send'
      | 'bulk'
      | 'all'
      | 'cancel'
      | 'recent'
      | 'undo'
      | 'undo-chosen';
  }
}
