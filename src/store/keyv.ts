import Keyv, { type KeyvStoreAdapter } from 'keyv';

/**
 * Keyv over an adapter, passing each record's text through untouched. Parsing is left to the record's kind, so one
 * damaged record cannot fail the others that were read with it.
 */
export function textKeyv(store: KeyvStoreAdapter): Keyv<string | null> {
  const keyv = new Keyv<string | null>({
    store,
    useKeyPrefix: false,
    // Without this, a failed `get` returns undefined, and the player would start again as a new trainer.
    throwOnErrors: true,
  });
  keyv.serialize = ({ value }) => value as string;
  keyv.deserialize = <Value>(text: string) => ({ value: text as Value });
  // Each error also reaches the caller as a rejection.
  keyv.on('error', () => {});
  return keyv;
}
