import type { Point } from '../../../core/geometry.ts';
import { FallbackNotice } from '../../shell/fallback-notice.tsx';
import { t } from '../../shell/language.ts';
import { useObserved } from '../../shell/observable.ts';
import { Chat } from '../chat/chat.tsx';
import { People } from '../chat/people.tsx';
import { STICK_RADIUS, type Stick } from '../controls/stick.ts';
import type { Match } from '../match.ts';
import { Invite } from './invite.tsx';
import { Loadout } from './loadout.tsx';
import { Menu } from './menu.tsx';
import { Banners, DeathNotice, Feed, HurtFlash } from './news.tsx';
import type { PanelProps } from './parts.tsx';
import { ScoreBar } from './score-bar.tsx';
import { Leaders, Scoreboard } from './scores.tsx';
import { Switch, Tool, Toolbar } from './toolbar.tsx';
import { Waiting } from './waiting.tsx';

const MENU_ICON = 'M-8-7H8v3H-8zM-8-1.5H8v3H-8zM-8 4H8v3H-8z';
const CHAT_ICON = 'M-6-8H6q3 0 3 3v6q0 3-3 3H0l-6 5V4q-3 0-3-3v-6q0-3 3-3z';

export function Hud({ match, hosting }: { match: Match; hosting: boolean }) {
  const { hud, controls, link } = match;
  const linkState = useObserved(link.state);
  const toggleChat = () => {
    controls.typingTo.value = controls.typingTo.value ? undefined : 'all';
  };
  return (
    <>
      {linkState !== 'joining' && (
        <div class="hud">
          <HurtFlash hud={hud} />
          <DeathNotice hud={hud} />
          <div class="corner">
            <Toolbar scoresShown={controls.scoresShown}>
              <Switch label={t('Menu')} icon={MENU_ICON} setting={controls.menuOpen} />
              <Tool label={t('Chat')} icon={CHAT_ICON} onClick={toggleChat} />
              {match.ticket.invite && <Invite code={match.ticket.invite} atOnce={hosting} />}
            </Toolbar>
            <NetworkReadout hud={hud} />
          </div>
          <ScoreBar hud={hud} />
          <div class="side">
            <Leaders hud={hud} />
            <Feed hud={hud} />
          </div>
          <Banners hud={hud} />
          <Loadout hud={hud} controls={controls} />
          <StickView stick={controls.moveStick} />
          <StickView stick={controls.aimStick} />
          <Scoreboard hud={hud} requested={controls.scoresShown} />
          <Chat match={match} />
        </div>
      )}
      <Waiting link={link} reassurance={t('Your seat and score are held.')} />
      <FallbackNotice link={link} />
      <Menu open={controls.menuOpen} onLeave={() => link.leave()}>
        <People match={match} />
      </Menu>
    </>
  );
}

function NetworkReadout({ hud }: PanelProps) {
  const { pingMs, lossPercent, down, up } = useObserved(hud.network);
  return (
    <p class="network">
      <span>{t('{ping} ms · {loss}% loss', { ping: pingMs ?? '–', loss: lossPercent })}</span>
      <span>{t('↓ {down} ↑ {up} B/s', { down: `${down}`, up: `${up}` })}</span>
    </p>
  );
}

function StickView({ stick }: { stick: Stick }) {
  const grip = useObserved(stick.grip);
  if (!grip) return null;
  const movedTo = ({ x, y }: Point) => ({ transform: `translate(${x}px, ${y}px)` });
  return (
    <div class="stick" style={{ ...movedTo(grip.centre), '--radius': `${STICK_RADIUS}px` }}>
      <i style={movedTo(grip.tilt)} />
    </div>
  );
}
