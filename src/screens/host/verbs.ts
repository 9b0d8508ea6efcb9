export {};

declare module '../verbs.ts' {
  interface Verbs {
    host: 'gifts' | 'gift' | 'take-back' | 'inspect' | 'dealings' | 'suspects' | 'end-event' | 'log' | 'mend';
  }
}
