export {};

declare module '../verbs.ts' {
  interface Verbs {
    mod: 'log' | 'channel' | 'unfeature' | 'mend';
  }
}
