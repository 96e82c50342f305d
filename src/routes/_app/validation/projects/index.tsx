import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { prefetchList } from '@/components/list/list-state';
import { projectList } from '@/features/projects/project-list';
import type { Search } from '@/lib/urls';
export const Route = createFileRoute('/_app/validation/projects/')({
  validateSearch: (search: Search) => search,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, projectList, deps),
  component: () => <ListPage list={projectList} />,
});
