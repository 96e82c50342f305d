import { createFileRoute } from '@tanstack/react-router';

import { clearTokens } from '@/api/tokens';

export const Route = createFileRoute('/logout')({
  beforeLoad({ preload }) {
    // Hovering a link runs this too. Once the tokens are gone, every tab reloads at the sign-in.
    if (!preload) clearTokens();
  },
});
