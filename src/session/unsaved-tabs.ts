import * as z from 'zod/mini';

import { storedValue } from '@/lib/storage';
import { isHoldingInput } from '@/lib/unsaved';

/** The tabs with unsaved input. Storage works for a frozen tab too, which could not answer a message. */
const unsavedTabs = storedValue('unsaved-tabs', z.nullable(z.array(z.number())), null);

const thisTab = Math.random();

const otherTabs = () => (unsavedTabs.get() ?? []).filter((tab) => tab !== thisTab);

export const hasInputInOtherTab = () => otherTabs().length > 0;

/** For signing out. It also drops the entry of a tab that crashed. */
export const forgetUnsavedTabs = () => unsavedTabs.set(null);

export function shareUnsavedInput() {
  function share(isHolding: boolean) {
    const tabs = isHolding ? [...otherTabs(), thisTab] : otherTabs();
    unsavedTabs.set(tabs.length > 0 ? tabs : null);
  }
  isHoldingInput.subscribe(() => share(isHoldingInput.get()));
  window.addEventListener('pagehide', () => isHoldingInput.get() && share(false));
}
