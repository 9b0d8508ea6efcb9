#!/usr/bin/env node
// An old Node.js could not even parse the rest of the program, so that is imported only after this check.
import { nodeProblem } from './node-version.ts';

const problem = nodeProblem();
if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  void import('./command-line.ts').then(({ runCommandLine }) => runCommandLine());
}
