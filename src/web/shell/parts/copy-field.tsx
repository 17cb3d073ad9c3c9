import { useId, useRef, useState } from 'preact/hooks';
import { t } from '../language.ts';
import './copy-field.css';

/** Text to take elsewhere. A link can also go to the device's own ways of sharing. */
export function CopyField({ label, text, isLink }: { label: string; text: string; isLink?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const id = useId();
  // The clipboard API exists only on secure origins. This older way works on a LAN address too.
  function copy() {
    field.current?.focus();
    field.current?.setSelectionRange(0, text.length);
    if (document.execCommand('copy')) setCopied(text);
  }
  return (
    <div class="copy-field">
      <label class="caption" for={id}>
        {label}
      </label>
      <input id={id} ref={field} readOnly value={text} onClick={copy} />
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {copied === text ? t('Copied') : t('Copy')}
      </button>
      {isLink && 'share' in navigator && (
        <button type="button" class="button" onClick={() => navigator.share({ url: text }).catch(() => {})}>
          {t('Share')}
        </button>
      )}
    </div>
  );
}
