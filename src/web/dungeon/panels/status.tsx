/** How the hero and the party stand. */
import type { DungeonClient, PartyMember } from '../../../dungeon/client/index.ts';
import { heroLook, lookOf } from '../art/looks.ts';
import { isBoss } from '../draw/figure.ts';
import { COMMANDS } from '../input/commands.ts';
import type { Run } from '../run.ts';
import { Bar, capitalised, Tool } from './parts.tsx';
import { Sprite } from './sprite.tsx';
import './status.css';

/** The share of hit points below which the screen warns. */
export const IN_PERIL = 0.3;

export function Status({ run }: { run: Run }) {
  const { sheet, scene, party, heroId } = run.client;
  const own = party.find(({ id }) => id === heroId);
  return (
    <header class="status">
      <button type="button" class="vitals" aria-label="Your hero" onClick={() => run.open('pack')}>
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
            Floor {scene.depth} of {scene.lastDepth}
          </span>
          <span class="purse">
            <Sprite look="gold" />
            {sheet.gold}
          </span>
        </span>
      </button>
      <Tool run={run} command={COMMANDS.party} name={party.length > 1 ? 'Party' : 'Invite'} />
      <Tool run={run} command={COMMANDS.menu} />
    </header>
  );
}

export function MemberFace({ member }: { member: PartyMember }) {
  return <Sprite look={heroLook(member, member.state === 'fallen' ? 'fallen' : 'hero')} />;
}

/** What is worth knowing of a friend besides their health. */
export function standingOf({ state, depth, online }: PartyMember, { scene }: DungeonClient): string {
  if (state === 'left') return 'has left';
  return [state === 'fallen' && 'fallen', depth !== scene.depth && `floor ${depth}`, !online && 'away']
    .filter(Boolean)
    .join(' · ');
}

/** Friends, and the effects on the hero. */
export function Company({ run }: { run: Run }) {
  const { party, heroId, sheet, hero } = run.client;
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
      {sheet.effects.map(({ look, name, good, turns }) => (
        <button
          key={name}
          type="button"
          class={good ? 'effect good' : 'effect bad'}
          onClick={() => run.sights.look(hero)}
        >
          <Sprite look={lookOf(look)} />
          {capitalised(name)} {turns > 0 && <small>{turns}</small>}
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
      <Bar kind="health" share={boss.health / 100}>
        {capitalised(boss.name)}
      </Bar>
    </div>
  );
}
