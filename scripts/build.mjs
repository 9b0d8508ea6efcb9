// Builds the bot and the playground's page into dist/. As a few bundles, the bot starts in about half the time that its
// hundreds of modules take. Packages stay in node_modules, and types are left to `npm run typecheck`.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });

await build({
  // The decoder is a program of its own, which the bot looks for beside itself.
  entryPoints: { main: 'src/cli/main.ts', 'decoder-process': 'src/pictures/decoder-process.ts' },
  outdir: 'dist/src/cli',
  bundle: true,
  // What the source imports only when it is needed stays a file of its own.
  splitting: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  // With NODE_OPTIONS=--enable-source-maps, a stack trace names the source's files.
  sourcemap: true,
  sourcesContent: false,
});

await build({
  entryPoints: ['main.tsx', 'main.css', 'index.html', 'icon.svg'].map((name) => `src/playground/page/${name}`),
  outdir: 'dist/page',
  bundle: true,
  minify: true,
  format: 'esm',
  loader: { '.html': 'copy', '.svg': 'copy' },
});
