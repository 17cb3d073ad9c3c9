import { useRef, useState } from 'preact/hooks';
import { t } from './language.ts';
import './share-link.css';

/** A link to hand to a friend. */
export function ShareLink({ url, label }: { url: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');

  // The clipboard API exists only on secure origins. This older way works on a LAN address too.
  function copy() {
    field.current?.focus();
    field.current?.setSelectionRange(0, url.length);
    setOutcome(
      document.execCommand('copy') ? t('Copied. Paste it to a friend.') : t('The link is selected: copy it from here.'),
    );
  }

  return (
    <div class="share-link">
      <input ref={field} readOnly value={url} aria-label={label} onClick={copy} />
      <button type="button" class="button primary" onClick={copy}>
        {t('Copy')}
      </button>
      {'share' in navigator && (
        <button type="button" class="button" onClick={() => navigator.share({ url }).catch(() => {})}>
          {t('Share')}
        </button>
      )}
      <p role="status">{outcome}</p>
    </div>
  );
}
