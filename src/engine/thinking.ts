/** Long work that pauses often, so that whoever drives it can let other moves through. */
export type Thinking<T> = Generator<void, T, void>;
