// Gives each run an empty file, in which the gallery's two halves pool what they found, and tells them whether
// the run was given `-t`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setUp(project) {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-gallery-'));
  const file = join(folder, 'findings.jsonl');
  writeFileSync(file, '');
  project.provide('findingsFile', file);
  project.provide('scenesAreNamed', Boolean(project.globalConfig.testNamePattern));
  project.onTestsRerun(() => writeFileSync(file, ''));
  return () => rmSync(folder, { recursive: true });
}
