import { sweepHalfOfGallery } from './sweep.ts';

sweepHalfOfGallery(0);
