/** Set by `npm run test:release`, which makes in full the long repetitions that other runs only sample. */
export const isRelease = process.env.RELEASE_TESTS === '1';
