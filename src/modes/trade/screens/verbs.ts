export {};

declare module '../../../screens/verbs.ts' {
  interface Verbs {
    trade: 'mon' | 'candy' | 'amounts' | 'pile' | 'search' | 'find' | 'join' | 'accept' | 'cancel';
  }
}
