/** Every kind of record that a file in store/records exports. A test holds the bot's own list to it. */
export const recordKinds = Object.values(
  import.meta.glob(['../../src/store/records/*.ts', '../../src/modes/*/records.ts'], { eager: true }),
)
  .flatMap(Object.values)
  .filter((exported) => exported.schema && exported.name);
