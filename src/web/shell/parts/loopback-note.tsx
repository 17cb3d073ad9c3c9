import { t } from '../language.ts';
import './text.css';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Goes under a link for friends, since a host's first try is nearly always on their own machine. */
export function LoopbackNote() {
  if (!LOOPBACK.includes(location.hostname)) return null;
  return (
    <p class="aside">
      {t('This address works only on this computer. For friends elsewhere, open the game at its network address.')}
    </p>
  );
}
