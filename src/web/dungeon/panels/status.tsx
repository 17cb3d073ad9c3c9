/** How the hero and the party stand. */

import type { DungeonClient, PartyMember } from '../../../dungeon/client/index.ts';
import { t } from '../../shell/language.ts';
import { heroLook, lookOf } from '../art/looks.ts';
import { isHere, ownMember } from '../company.ts';
import { isBoss } from '../draw/figure.ts';
import { COMMANDS } from '../input/commands.ts';
import type { Run } from '../run.ts';
import { titleOf } from '../wording.ts';
import { Bar, Price, Tool } from './parts.tsx';
import { Sprite } from './sprite.tsx';
import './status.css';

/** The share of hit points below which the screen warns. */
export const IN_PERIL = 0.3;

export function Status({ run }: { run: Run }) {
  const { sheet, scene, party, watching } = run.client;
  const own = ownMember(run.client);
  const company = party.length > 1 || watching ? t('Party') : run.summary.invite ? t('Invite') : t('Share');
  return (
    <header class="status">
      <button type="button" class="vitals" onClick={() => run.open('pack')}>
        <span class="unseen">{t('Hero')}</span>
        <span class="face">
          {own && <MemberFace member={own} />}
          <b>{sheet.level}</b>
        </span>
        <Bar kind="health" share={sheet.hp / sheet.maxHp}>
          {sheet.hp} / {sheet.maxHp}
        </Bar>
        <Bar kind="experience" share={sheet.xp / sheet.xpNeeded} />
        <span class="whereabouts">
          <span>
            {scene.depth > 0
              ? t('Floor {depth} of {last}', { depth: scene.depth, last: scene.lastDepth })
              : titleOf(scene.name)}
          </span>
          <Price gold={sheet.gold} />
        </span>
      </button>
      <Tool run={run} command={COMMANDS.party} name={company} />
      <Tool run={run} command={COMMANDS.menu} />
    </header>
  );
}

export function MemberFace({ member }: { member: PartyMember }) {
  return <Sprite look={heroLook(member, member.state === 'fallen' ? 'fallen' : member.look)} />;
}

/** What is worth knowing of a friend besides their health. */
export function standingOf(member: PartyMember, { scene }: DungeonClient): string {
  const { state, depth, place, online } = member;
  if (state === 'left') return t('has left');
  const where = depth > 0 ? t('floor {depth}', { depth }) : t(place);
  return [state === 'fallen' && t('fallen'), !isHere(member, scene) && where, !online && t('away')]
    .filter(Boolean)
    .join(' · ');
}

/** Friends, the companion, and the effects on the hero. */
export function Company({ run }: { run: Run }) {
  const { party, heroId, sheet, hero } = run.client;
  const companion = ownMember(run.client)?.companion;
  return (
    <div class="company">
      {party
        .filter(({ id, state }) => id !== heroId && state !== 'left')
        .map((member) => (
          <button key={member.slot} type="button" class={`friend ${member.state}`} onClick={() => run.open('party')}>
            <MemberFace member={member} />
            <span>
              <bdi>{member.name}</bdi> <small>{standingOf(member, run.client)}</small>
            </span>
            <Bar kind="ally" share={member.health / 100} />
          </button>
        ))}
      {companion && (
        <p class="friend">
          <Sprite look={companion.look} layer="creature" />
          {titleOf(companion.name)}
          <Bar kind="ally" share={companion.health / 100} />
        </p>
      )}
      {sheet.effects.map(({ look, name, good, turns }) => (
        <button
          key={name}
          type="button"
          class={good ? 'effect good' : 'effect bad'}
          onClick={() => run.sights.look(hero)}
        >
          <Sprite look={lookOf(look)} />
          {titleOf(name)} {turns > 0 && <small>{turns}</small>}
        </button>
      ))}
    </div>
  );
}

export function BossBar({ client }: { client: DungeonClient }) {
  const boss = client.foes.find(isBoss);
  if (!boss) return null;
  return (
    <div class="boss">
      <Sprite look={boss.look} layer="creature" />
      <span>
        {titleOf(boss.name)}
        {boss.marks.map((mark) => (
          <Sprite key={mark} look={mark} layer="field" />
        ))}
      </span>
      <Bar kind="health" share={boss.health / 100}>
        {`${boss.health}%`}
      </Bar>
    </div>
  );
}
