import { t } from '../../shell/language.ts';
import { COMMANDS } from '../input/commands.ts';
import type { Run } from '../run.ts';
import { Key, Tool } from './parts.tsx';
import { MemberFace } from './status.tsx';
import './watcher.css';

/** A watcher chooses whom to follow, and can look at what they see. */
export function WatcherControls({ run }: { run: Run }) {
  const { client, sights } = run;
  return (
    <footer class="controls watching">
      <div class="belt" role="toolbar" aria-label={t('Whom to watch')}>
        {client.party.map((member, at) => (
          <button
            key={member.slot}
            type="button"
            class="slot"
            aria-pressed={member.id === client.heroId}
            disabled={member.state === 'left'}
            onClick={() => client.follow(member.id)}
          >
            <MemberFace member={member} />
            <bdi>{member.name}</bdi>
            <Key>{at + 1}</Key>
          </button>
        ))}
      </div>
      <nav class="tools" aria-label={t('Commands')}>
        <Tool run={run} command={COMMANDS.log} />
        <Tool run={run} command={COMMANDS.map} />
        <Tool run={run} command={COMMANDS.look} lit={Boolean(sights.at)} />
        <Tool run={run} command={COMMANDS.pack} />
      </nav>
    </footer>
  );
}
