// The memory settings must be made before discord.js is loaded, and a backup has no use for it.
import { build } from 'esbuild';
import { expect, test } from 'vitest';

async function packagesLoadedBy(entry) {
  const options = { entryPoints: [entry], bundle: true, write: false, packages: 'external', platform: 'node' };
  const { metafile } = await build({ ...options, format: 'esm', metafile: true });
  const loaded = new Set([entry]);
  for (const file of loaded) {
    const imports = metafile.inputs[file]?.imports ?? [];
    for (const { path, kind } of imports) if (kind === 'import-statement') loaded.add(path);
  }
  return [...loaded];
}

test('the command line and a backup do not load discord.js, as the start does', async () => {
  expect(await packagesLoadedBy('src/cli/start.ts')).toContain('discord.js');
  expect(await packagesLoadedBy('src/cli/command-line.ts')).not.toContain('discord.js');
  expect(await packagesLoadedBy('src/cli/saves.ts')).not.toContain('discord.js');
});
