import { onTestFinished } from 'vitest';
import { add, pay } from '../store/suite.ts';
import { startProxy } from './proxy.ts';

/**
 * A faulty network between a process and the tests' server. `atNextCommit` takes `cut` (the COMMIT is lost with the
 * connection), `cut-answer` (it arrives, and its answer is lost) or `hang` (it is lost, and neither side is told).
 */
export async function faultyWire(url) {
  let planned = null;
  const proxy = await startProxy(url, (near, far, cut) => {
    let mishap = null;
    near.on('data', (bytes) => {
      if (planned && bytes.includes('COMMIT\0')) {
        planned.happened();
        [mishap, planned] = [planned.mishap, null];
      }
      if (mishap === 'cut') cut();
      else if (mishap !== 'hang') far.write(bytes);
    });
    far.on('data', (bytes) => (mishap === 'cut-answer' ? cut() : near.write(bytes)));
  });
  onTestFinished(proxy.close);
  return {
    url: proxy.url,
    atNextCommit: (mishap) =>
      new Promise((happened) => {
        planned = { mishap, happened };
      }),
  };
}

/**
 * Has a payment from `a` to `b` meet a mishap while it holds their locks in the database. A move does so only after it has
 * lost twice, so `rival` first pays a coin there and back. `doomed` resolves to the payment's error.
 */
export async function failWithLocks(wire, mishap, store, rival) {
  const routes = ['ab', 'ba'];
  let doomed;
  await new Promise((happened) => {
    const payment = store.transact(async (tx) => {
      await add(tx, 'a', -1);
      await add(tx, 'b', 1);
      if (routes.length > 0) await pay(rival, ...routes.shift());
      else wire.atNextCommit(mishap).then(happened);
    });
    doomed = payment.catch((error) => error);
  });
  return { doomed };
}
