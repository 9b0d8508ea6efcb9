// This runs on whatever Node.js the owner has, so it keeps to old syntax and imports nothing of ours.
import { createRequire } from 'node:module';

const manifest: { version: string; engines: { node: string } } = createRequire(import.meta.url)('#package');

export const TALLGRASS_VERSION: string = manifest.version;

/** One line with the remedy, if this Node.js is older than package.json allows. */
export function nodeProblem(): string | undefined {
  const needed = manifest.engines.node.replace('>=', '');
  const [neededMajor = 0, neededMinor = 0] = needed.split('.').map(Number);
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > neededMajor) return undefined;
  if (major === neededMajor && minor >= neededMinor) return undefined;
  return `Tallgrass needs Node.js ${needed} or later, and this is ${process.versions.node}. Get a newer one from https://nodejs.org, or choose one in your host's panel.`;
}
