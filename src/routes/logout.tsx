import { createFileRoute } from '@tanstack/react-router';

import { clearTokens } from '@/api/tokens';

export const Route = createFileRoute('/logout')({
  beforeLoad({ preload }) {
    // Skip the preload that a hover starts. Clearing the tokens sends every tab to the sign-in.
    if (!preload) clearTokens();
  },
});
