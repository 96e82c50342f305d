import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

import { isHoldingInput } from '@/lib/unsaved';

import { AwaitingCode, ErrorBoundary } from './error-boundary';

export type OnDemand<Props> = ((props: Props) => ReactNode) & { preload: () => void };

/**
 * A component whose code stays out of the first load. Its button calls `preload` on hover, which
 * halves the time to open the filter panel. Unlike `lazy`, preloaded code renders with no delay.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Fallback?: ComponentType<NoInfer<Props>>,
): OnDemand<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;
  const fetchCode = async () => (loaded = await load());
  // A failure shows when the component does.
  const preload = () => void fetchCode().catch(() => undefined);

  function Content({ props }: { props: Props }) {
    const [code, setCode] = useState(loaded);
    const [error, setError] = useState<Error>();
    useEffect(() => void fetchCode().then(setCode, setError), []);
    if (error) throw error;
    return code ? (
      <code.default {...props} />
    ) : (
      <AwaitingCode>{Fallback && <Fallback {...props} />}</AwaitingCode>
    );
  }

  const Guarded = (props: Props) => (
    <ErrorBoundary>
      <Content props={props} />
    </ErrorBoundary>
  );
  return Object.assign(Guarded, { preload });
}

/** For what must show after the network has gone. Its code loads at the user's first input. */
export function onFirstInput<Props extends object>(...args: Parameters<typeof onDemand<Props>>) {
  const component = onDemand(...args);
  for (const input of ['pointermove', 'keydown'])
    window.addEventListener(input, component.preload, { once: true });
  return component;
}

/** For a dialog that protects unsaved input. Its code loads as soon as there is any. */
export function withUnsavedInput<Props extends object>(
  ...args: Parameters<typeof onDemand<Props>>
) {
  const component = onDemand(...args);
  isHoldingInput.subscribe(component.preload);
  return component;
}
