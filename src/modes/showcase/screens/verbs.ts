export {};

declare module '../../../screens/verbs.ts' {
  interface Verbs {
    showcase: 'post' | 'profile' | 'compare' | 'page' | 'privacy';
    privacy: 'hide' | 'reveal';
  }
}
