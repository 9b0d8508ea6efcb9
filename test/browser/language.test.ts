import { afterAll, expect, onTestFinished, test } from 'vitest';
import { languageFor } from '../support/content.ts';
import { scratchFolder } from '../support/table.ts';
import { launchChromium, phone } from './chromium.ts';
import { openGame } from './game.ts';
import { visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

test('each player has a language of their own, for the command picker and for the game', async () => {
  const game = await openGame(scratchFolder());
  const { page, box, last, send, speak, switchTo, troubles } = await visit(browser, game.url, phone);
  onTestFinished(async () => {
    await page.close();
    await game.stop();
  });
  async function expectLanguage(id) {
    const { t } = languageFor(id);
    await box.fill('/sear');
    await page.getByRole('option').getByText(t('search.command')).waitFor();
    await send('/help');
    expect(await last.innerText()).toContain(t('help.disclaimer'));
  }

  await speak('Deutsch');
  await expectLanguage('de');
  await switchTo('Juniper');
  await expectLanguage('en');
  await switchTo('Robin');
  await expectLanguage('de');
  expect(troubles).toEqual([]);
});
