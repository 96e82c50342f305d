import * as z from 'zod/mini';

import { storedValue } from '@/lib/storage';

export const layout = storedValue('layout', z.object({ isSidebarCollapsed: z.boolean() }), {
  isSidebarCollapsed: false,
});

export const toggleSidebar = () =>
  layout.set({ isSidebarCollapsed: !layout.get().isSidebarCollapsed });
