import { storedModeOf } from '../../core/accounts.ts';
import { MODES } from '../../shooter/modes/index.ts';
import { t } from '../shell/language.ts';

/** By the id that statistics use. The empty one is for all modes together. */
export const modeNames = (): Record<string, string> => ({
  '': t('All modes'),
  ...Object.fromEntries(Object.values(MODES).map(({ id, name }) => [storedModeOf(id), t(name)])),
});
