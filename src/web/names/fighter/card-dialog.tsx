import type { Cast } from '../../../names/engine/cast.ts';
import type { FighterInfo } from '../../../names/fight.ts';
import type { Entry } from '../../../names/input/parse.ts';
import { t } from '../../shell/language.ts';
import { Modal } from '../../shell/parts/modal.tsx';
import { fighterLine, tab } from '../desk.ts';
import { Problem } from '../parts/problem.tsx';
import { Card } from './card.tsx';
import { useDossier } from './use-dossier.ts';

const linesOf = (entries: readonly Entry[]) => entries.map(({ text }) => text);

/** A player as it entered the fight, with what its team-mates gave it. */
export function CardDialog({ cast, player, onClose }: { cast: Cast; player: FighterInfo; onClose(): void }) {
  const side = linesOf(cast.sides[player.side]);
  const place = player.index - cast.sides.slice(0, player.side).flat().length;
  const { dossier, failure } = useDossier({ side, seeds: linesOf(cast.seeds), place });
  function edit() {
    fighterLine.value = side[place];
    tab.value = 'fighter';
    onClose();
  }
  return (
    <Modal title={t('Fighter')} onClose={onClose}>
      <Problem failure={failure} />
      {dossier ? <Card profile={dossier.profile} /> : !failure && <p role="status">{t('Reading the name…')}</p>}
      <button type="button" class="button" onClick={edit}>
        {t('Edit as an overlay')}
      </button>
    </Modal>
  );
}
