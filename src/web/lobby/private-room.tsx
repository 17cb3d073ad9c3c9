import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomChoice } from '../../shooter/lobby.ts';
import { retold, t } from '../shell/language.ts';
import { Modal } from '../shell/parts/modal.tsx';
import { MapPreview } from './map-preview.tsx';
import type { LobbyDialogProps } from './rooms.tsx';
import './rooms.css';

export function PrivateRoomDialog({ catalogue, door, onClose }: LobbyDialogProps) {
  const [wish, setWish] = useState(catalogue.usual);
  const change = (changes: Partial<RoomChoice>) => setWish({ ...wish, ...changes });
  const modes = catalogue.modes.filter(({ id }) => catalogue.maps.some((map) => map.modes.includes(id)));
  const mode = modes.find(({ id }) => id === wish.mode) ?? modes[0];
  const maps = catalogue.maps.filter((map) => map.modes.includes(mode.id));
  // What a mode does not allow gives way for now, and comes back with a mode that does.
  const choice = {
    ...wish,
    teams: mode.teams === 'optional' ? wish.teams : mode.teams === 'always',
    map: (maps.find(({ name }) => name === wish.map) ?? maps[0]).name,
  };

  function submit(event: Event) {
    event.preventDefault();
    door.openPrivateRoom(choice);
  }

  return (
    <Modal title={t('Private room')} onClose={onClose}>
      <form class="private-room" onSubmit={submit}>
        <Choices legend={t('Mode')} class="of-modes">
          {modes.map(({ id, name }) => (
            <Choice key={id} group="mode" chosen={id === mode.id} onChoose={() => change({ mode: id })}>
              {t(name)}
            </Choice>
          ))}
        </Choices>
        <div class="apart">
          <p class="muted">{retold(mode.goal)}</p>
          <label class="check">
            <input
              type="checkbox"
              checked={choice.teams}
              disabled={mode.teams !== 'optional'}
              onChange={() => change({ teams: !choice.teams })}
            />
            {t('Teams')}
          </label>
        </div>
        <Choices legend={t('Map')} class="of-maps">
          {maps.map(({ name }) => (
            <Choice key={name} group="map" chosen={name === choice.map} onChoose={() => change({ map: name })}>
              <MapPreview name={name} />
              {t(name)}
            </Choice>
          ))}
        </Choices>
        <div class="apart">
          <label class="bots">
            <span class="caption">
              {choice.bots > 1 ? t('Bots fill the room up to {count}', { count: choice.bots }) : t('Bots: none')}
            </span>
            <input
              type="range"
              min={0}
              max={catalogue.capacity}
              value={choice.bots}
              onInput={({ currentTarget }) => change({ bots: currentTarget.valueAsNumber })}
            />
          </label>
          <Choices legend={t('Their level')} class="of-levels">
            {catalogue.botLevels.map((botLevel) => (
              <Choice
                key={botLevel}
                group="level"
                chosen={botLevel === choice.botLevel}
                onChoose={() => change({ botLevel })}
              >
                {t(botLevel)}
              </Choice>
            ))}
          </Choices>
        </div>
        <p class="notice" role="alert">
          {door.notice?.text}
        </p>
        <button type="submit" class="button primary">
          {t('Open the room')}
        </button>
      </form>
    </Modal>
  );
}

function Choices({
  legend,
  class: className,
  children,
}: {
  legend: string;
  class: string;
  children: ComponentChildren;
}) {
  return (
    <fieldset class={`choices ${className}`}>
      <legend class="caption">{legend}</legend>
      {children}
    </fieldset>
  );
}

interface ChoiceProps {
  group: string;
  chosen: boolean;
  onChoose(): void;
  children: ComponentChildren;
}

function Choice({ group, chosen, onChoose, children }: ChoiceProps) {
  return (
    <label>
      <input type="radio" name={group} checked={chosen} onChange={onChoose} />
      {children}
    </label>
  );
}
