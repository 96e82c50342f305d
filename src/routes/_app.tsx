import { createFileRoute, Outlet } from '@tanstack/react-router';

import { CurrentUserContext } from '@/session/current-user';
import { guardRoute } from '@/session/guards';
import { useSession } from '@/session/use-session';
import { StartFailurePage } from '@/shell/error-pages';
import { EarlyInput } from '@/shell/palette/early-input';
import { SearchButton } from '@/shell/search-button';
import { Shell } from '@/shell/shell';
import { onDemand, withUnsavedInput } from '@/ui/feedback/on-demand';

import { TextPanelSlot } from './-text-panel';

const Palette = onDemand(() => import('./-palette'), EarlyInput);
const SignInDialog = withUnsavedInput(() => import('@/features/auth/sign-in-dialog'));

/** Every signed-in page is below this route, so none can forget its guard. */
export const Route = createFileRoute('/_app')({
  beforeLoad: ({ context, location, matches }) => {
    const route: string = matches.at(-1)?.fullPath ?? '';
    return guardRoute(context.queryClient, location, route);
  },
  loader: ({ context }) => context.admittedUser,
  component: SignedInLayout,
  errorComponent: StartFailurePage,
});

function SignedInLayout() {
  const { user, isLocked, unlockFailure } = useSession(Route.useLoaderData());
  return (
    <CurrentUserContext value={user}>
      <Shell search={<SearchButton Palette={Palette} />} aside={<TextPanelSlot />}>
        {isLocked && <SignInDialog failure={unlockFailure} />}
        <Outlet />
      </Shell>
    </CurrentUserContext>
  );
}
