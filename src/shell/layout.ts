import * as z from 'zod/mini';

import { observable } from '@/lib/observable';
import { storedValue } from '@/lib/storage';

export const layout = storedValue('layout', z.object({ isSidebarCollapsed: z.boolean() }), {
  isSidebarCollapsed: false,
});

export const toggleSidebar = () =>
  layout.set({ isSidebarCollapsed: !layout.get().isSidebarCollapsed });

export const isEditingTexts = observable(false);
