// Run by check-screens.ts, under vitest, which the gallery's scenes need. It adds each scene's message to a file.
import { appendFileSync } from 'node:fs';
import { inject, test } from 'vitest';
import { gallery, openScene } from '../gallery/gallery.ts';

for (const scene of gallery) {
  test(scene.title, async () => {
    const { message, settled } = await openScene(scene);
    await settled();
    const files = message.files.map((file) => ({ ...file, data: file.data.toString('base64') }));
    appendFileSync(inject('screensFile'), `${JSON.stringify({ ...message, files, title: scene.title })}\n`);
  });
}
