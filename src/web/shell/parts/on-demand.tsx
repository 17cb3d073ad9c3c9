import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** A dialog whose code is fetched when it is first opened. If that fails it closes, and can be opened again. */
export function onDemand<Props extends { onClose(): void }>(load: () => Promise<ComponentType<Props>>) {
  return function OnDemand(props: Props) {
    const [loaded, setLoaded] = useState<{ Dialog: ComponentType<Props> }>();
    useEffect(() => void load().then((Dialog) => setLoaded({ Dialog }), props.onClose), []);
    return loaded ? <loaded.Dialog {...props} /> : null;
  };
}
