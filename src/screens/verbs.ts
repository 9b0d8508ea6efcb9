/**
 * The verbs of each feature's controls. An area adds its own from its `verbs.ts`, with `declare module`. A screen can
 * draw only these, and the feature must handle them all. Posted controls carry the names, so none may be renamed.
 */
// biome-ignore lint/suspicious/noEmptyInterface: Only an interface can be extended from other files.
export interface Verbs {}

export type FeatureName = keyof Verbs;

export type VerbOf<Name extends FeatureName> = Verbs[Name];
