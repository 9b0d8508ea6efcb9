import { testRestoringAPlayer } from './restore-suite.ts';

testRestoringAPlayer(() => ({}));
