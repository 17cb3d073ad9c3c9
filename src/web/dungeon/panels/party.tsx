import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_HEROES, type PartyMember } from '../../../dungeon/client/index.ts';
import { t } from '../../shell/language.ts';
import { CopyField } from '../../shell/parts/copy-field.tsx';
import { LoopbackNote } from '../../shell/parts/loopback-note.tsx';
import { inviteLinkOf, watchLinkOf } from '../api.ts';
import { friendsHere } from '../company.ts';
import type { Run } from '../run.ts';
import { Bar } from './parts.tsx';
import { Sheet } from './sheet.tsx';
import { MemberFace, standingOf } from './status.tsx';

export function Party({ run }: { run: Run }) {
  const { client, summary } = run;
  useLayoutEffect(() => client.chart(), []);
  return (
    <Sheet title={t('Party')} onClose={() => run.open(undefined)}>
      <div class="sheet-body">
        {client.party.map((member) => (
          <Member key={member.slot} run={run} member={member} />
        ))}
        {summary.invite && client.party.length < MAX_HEROES && (
          <>
            <p>{t("Send this link to a friend, and they join you at once. Nobody waits for anybody's turn.")}</p>
            <CopyField isLink label={t('Invite link')} text={inviteLinkOf(summary)} />
          </>
        )}
        <p>{t('Whoever has this link can watch, but not play.')}</p>
        <CopyField isLink label={t('Watch link')} text={watchLinkOf(summary)} />
        <LoopbackNote />
      </div>
    </Sheet>
  );
}

function Member({ run, member }: { run: Run; member: PartyMember }) {
  const { client } = run;
  const { gold } = client.sheet;
  const [gift, setGift] = useState(`${Math.ceil(gold / 2)}`);
  const inReach = !client.watching && friendsHere(client).includes(member);
  function goTo() {
    const { x, y } = client.scene.entities.get(member.id) ?? member;
    run.open(undefined);
    client.walkTo(x, y);
  }
  function give(event: Event) {
    event.preventDefault();
    run.open(undefined);
    run.coach.saw('give');
    client.giveGold(Number(gift), member.id);
  }
  return (
    <div class="member">
      <MemberFace member={member} />
      <span>
        <bdi>{member.name}</bdi>{' '}
        <small>
          {[t('level {level}', { level: member.level }), standingOf(member, client)].filter(Boolean).join(' · ')}
        </small>
      </span>
      <Bar kind="ally" share={member.health / 100} />
      {inReach && (
        <button type="button" class="button" onClick={goTo}>
          {t('Go to')}
        </button>
      )}
      {inReach && gold > 0 && (
        <form onSubmit={give}>
          <input
            type="number"
            min={1}
            max={gold}
            required
            value={gift}
            aria-label={t('Gold for {name}', { name: member.name })}
            onInput={({ currentTarget }) => setGift(currentTarget.value)}
          />
          <button type="submit" class="button">
            {t('Give gold')}
          </button>
        </form>
      )}
    </div>
  );
}
