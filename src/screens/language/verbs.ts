export {};

declare module '../verbs.ts' {
  interface Verbs {
    language: 'open' | 'choose';
    'server-language': 'show' | 'choose' | 'back';
  }
}
