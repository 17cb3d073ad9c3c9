import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../language.ts';
import { Modal } from './modal.tsx';

function NotLoaded({ onClose }: { onClose(): void }) {
  return (
    <Modal title={t('No connection')} onClose={onClose}>
      <p>{t('A part of this page could not be loaded.')}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t('Reload')}
      </button>
    </Modal>
  );
}

/** A dialog or a screen whose code is fetched when it is first opened. A browser tries that only once for each page. */
export function onDemand<Props extends { onClose(): void }>(load: () => Promise<ComponentType<Props>>) {
  return function OnDemand(props: Props) {
    const [loaded, setLoaded] = useState<{ Dialog: ComponentType<Props> }>();
    useEffect(
      () =>
        void load()
          .catch(() => NotLoaded)
          .then((Dialog) => setLoaded({ Dialog })),
      [],
    );
    return loaded ? <loaded.Dialog {...props} /> : null;
  };
}
