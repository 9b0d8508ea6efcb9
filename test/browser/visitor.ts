// Someone at the playground's page, for the browser tests and the screenshots.

export async function visit(browser, url, device) {
  const page = await browser.newPage({ locale: 'en-US', ...device });
  page.setDefaultTimeout(20_000);
  /** Script errors, breaches of the content security policy, and requests to anywhere else. */
  const troubles = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (entry) => /Content Security Policy/.test(entry.text()) && troubles.push(entry.text()));
  page.on('request', (request) => request.url().startsWith(`${url}/`) || troubles.push(request.url()));
  await page.goto(url);

  // These are not found by name, because their names follow the player's language.
  const box = page.getByRole('main').getByRole('textbox');
  const drawer = page.locator('.drawer-toggle');
  const last = page.getByRole('article').last();
  await box.waitFor();

  /** Does something that reaches the bot, and waits until the page has drawn the answer. */
  async function answered(action) {
    const isMove = (response) =>
      response.url().endsWith('/act') && response.request().postDataJSON().action.kind !== 'suggest';
    const before = await page.getByRole('log').innerHTML();
    await Promise.all([page.waitForResponse(isMove), action()]);
    await page.waitForFunction((old) => {
      const log = document.querySelector('[role=log]');
      const busy =
        log.querySelector('[aria-busy=true], .thinking') ||
        [...log.querySelectorAll('img')].some((img) => !img.complete);
      return document.querySelector('dialog, .problem') || (!busy && log.innerHTML !== old);
    }, before);
  }

  return {
    page,
    box,
    /** The newest message. */
    last,
    troubles,
    answered,
    button: (name) => last.getByRole('button', { name }),
    async send(line) {
      await box.fill(line);
      await answered(() => page.locator('.send').click());
    },
    press: (name) => answered(() => last.getByRole('button', { name }).first().click()),
    /** Picks an option by name, or else the first one. */
    async choose(name?, menu?) {
      await last.getByRole('combobox', { name: menu }).first().click();
      const takesSeveral = (await last.getByRole('listbox').getAttribute('aria-multiselectable')) === 'true';
      await answered(async () => {
        await last.getByRole('option', { name }).first().click();
        if (takesSeveral) await last.locator('.popup footer button').click();
      });
    },
    /** Sets the language of this player's Discord, by its own name. */
    async speak(language) {
      const onPhone = await drawer.isVisible();
      if (onPhone) await drawer.click();
      await page.getByRole('navigation').getByRole('combobox').selectOption({ label: language });
      if (onPhone) await page.keyboard.press('Escape');
    },
    /** A channel, the DM or a player. */
    async switchTo(name) {
      if (await drawer.isVisible()) await drawer.click();
      await page.getByRole('navigation').getByRole('button', { name }).click();
    },
  };
}
