import { createFileRoute } from '@tanstack/react-router';

import { ListPage } from '@/components/list/list-page';
import { listSearch } from '@/components/list/list-search';
import { prefetchList } from '@/components/list/list-state';
import { projectList, type ProjectListSearch } from '@/features/projects/project-list';
export const Route = createFileRoute('/_app/validation/projects/')({
  validateSearch: listSearch<ProjectListSearch>,
  loaderDeps: ({ search }) => search,
  loader: ({ context, deps }) => prefetchList(context.queryClient, projectList, deps),
  component: () => <ListPage list={projectList} />,
});
