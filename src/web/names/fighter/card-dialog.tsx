import type { Cast } from '../../../names/engine/cast.ts';
import type { FighterInfo } from '../../../names/fight.ts';
import type { Entry } from '../../../names/input/parse.ts';
import { Modal } from '../../shell/parts/modal.tsx';
import { fighterLine, tab } from '../desk.ts';
import { Problem } from '../parts/problem.tsx';
import { useWords } from '../words/language.ts';
import { Card } from './card.tsx';
import { useDossier } from './use-dossier.ts';

const linesOf = (entries: readonly Entry[]) => entries.map(({ text }) => text);

/** A player as it entered the fight, with what its team-mates gave it. */
export function CardDialog({ cast, player, onClose }: { cast: Cast; player: FighterInfo; onClose(): void }) {
  const words = useWords();
  const side = linesOf(cast.sides[player.side]);
  const place = player.index - cast.sides.slice(0, player.side).flat().length;
  const { dossier, failure } = useDossier({ side, seeds: linesOf(cast.seeds), place });
  function edit() {
    fighterLine.value = side[place];
    tab.value = 'fighter';
    onClose();
  }
  return (
    <Modal title={words.tabs.fighter} closeLabel={words.close} onClose={onClose}>
      <Problem failure={failure} />
      {dossier ? <Card profile={dossier.profile} /> : !failure && <p role="status">{words.card.loading}</p>}
      <button type="button" class="button" onClick={edit}>
        {words.fight.edit}
      </button>
    </Modal>
  );
}
