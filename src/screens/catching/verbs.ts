export {};

declare module '../verbs.ts' {
  interface Verbs {
    search: 'open' | 'guess' | 'clue';
    track: 'open' | 'start' | 'pick' | 'stop';
    pokedex: 'open' | 'page' | 'region' | 'ask-page' | 'jump' | 'entry';
  }
}
