// One playground and one page at phone width, which shows one message after another.
import { players } from '../../src/playground/players.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { createMessageStore } from '../../src/playground/stand-in/messages.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { newId } from '../../src/playground/stand-in/world.ts';
import { words } from '../support/content.ts';
import { launchChromium, phone } from './chromium.ts';

/** Runs in the page. Waits until it has drawn a message that is yet to be measured, and measures that. */
async function measureInPage() {
  const find = () => document.querySelector('article:not([data-measured])');
  while (!find()) await new Promise((resolve) => setTimeout(resolve, 1));
  const article = find();
  article.dataset.measured = '';
  await Promise.all([...article.querySelectorAll('img')].map((image) => image.decode()));

  const frame = article.getBoundingClientRect();
  const drawn = [...article.querySelectorAll('button:not([role=combobox]), a.button')].filter(
    (one) => !one.closest('.only-you, .markdown'),
  );
  const places = drawn.map((button) => {
    const { left, right, top, height } = button.getBoundingClientRect();
    return { left, right, height, fromTop: top - frame.top, fromBottom: frame.bottom - top };
  });
  return { height: frame.height, places };
}

export async function openShowroom() {
  const standIn = await startStandIn();
  const messages = createMessageStore(10);
  const playground = await startPlayground(
    { ...standIn, message: messages.get, messages: messages.all, watch: messages.watch },
    words,
    0,
  );
  const browser = await launchChromium();
  const page = await browser.newPage({ ...phone, locale: 'en-US', viewport: { ...phone.viewport, height: 1400 } });
  await page.goto(playground.url);

  return {
    /** Shows the message alone. Gives its height, and where its buttons are, measured from its top and its bottom. */
    async show(message) {
      for (const earlier of messages.all()) messages.delete(earlier);
      const origin = message.origin && { ...message.origin, person: players[0] };
      messages.put({ ...message, id: newId(), origin, channelId: standIn.channels.general });
      return page.evaluate(measureInPage);
    },
    photograph: (path) => page.getByRole('article').screenshot({ path }),
    async close() {
      await browser.close();
      await playground.stop();
      await standIn.stop();
    },
  };
}
