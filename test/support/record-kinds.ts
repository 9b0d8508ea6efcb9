/** Every kind of record that a file in store/records exports. */
export const recordKinds = Object.values(import.meta.glob('../../src/store/records/*.ts', { eager: true }))
  .flatMap(Object.values)
  .filter((exported) => exported.schema && exported.name);
