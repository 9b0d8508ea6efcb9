import type { PowerRefusal } from '../../engine/powers/powers.ts';
import type { Explanations } from '../explanation.ts';

export const powerRefusals: Explanations<PowerRefusal> = {
  'needs-power': ({ power }, { t }) => t(`actions.needs.${power}`),
};
