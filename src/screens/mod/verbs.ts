export {};

declare module '../verbs.ts' {
  interface Verbs {
    mod: 'log' | 'channel' | 'stones' | 'stone' | 'remove' | 'unfeature' | 'mend';
  }
}
