import { createFileRoute } from '@tanstack/react-router';
import { t } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import type { ProjectDetail } from '@/api/generated/model';
import { getGetProjectQueryOptions, useGetProject } from '@/api/generated/projects';
import { useServerHas } from '@/api/known-abilities';
import { prefetchRecord } from '@/api/prefetch';
import { NotesCard } from '@/components/notes/notes-card';
import { PinnedNotes } from '@/components/notes/pinned-notes';
import { CardColumns, CardStack, RecordPage } from '@/components/record-page';
import { ProjectOrdersCard } from '@/features/orders/project-orders-card';
import { ApiKeysCard } from '@/features/projects/api-keys-card';
import { CreditsCard, NoCreditsCard } from '@/features/projects/credits/credits-card';
import { LedgerCard } from '@/features/projects/credits/ledger-card';
import { DomainsCard } from '@/features/projects/domains-card';
import { GeneralCard } from '@/features/projects/general-card';
import { HistoryCard } from '@/features/projects/history/history-card';
import { NotFoundDialog } from '@/features/projects/not-found-dialog';
import { OwnerCard } from '@/features/projects/owner-card';
import { PlanCards } from '@/features/projects/plan-cards';
import { ProjectActions, ProjectBadges } from '@/features/projects/project-header';
import { SettingsCard } from '@/features/projects/settings/settings-card';
import { StatusLine } from '@/features/projects/status/status-line';
import { TariffsCard } from '@/features/projects/tariffs/tariffs-card';
import { MembersCard } from '@/features/projects/team/members-card';
import { billedOwner } from '@/features/projects/team/roles';
import { UsageMeters } from '@/features/projects/usage-meters';
import { ProjectUsageCard } from '@/features/statistics/project-usage-card';
import { RequestsCard } from '@/features/statistics/requests-card';
import type { TextKey } from '@/i18n/texts';
import { parseId } from '@/lib/numbers';
import { type Section, SectionIndex, Sections } from '@/ui/layout/sections';
export const Route = createFileRoute('/_app/validation/projects/$id')({
  loader: ({ context, params }) =>
    prefetchRecord(context.queryClient, getGetProjectQueryOptions, params.id),
  component: ProjectPage,
});

/** The ids of links that were built from a missing value. */
const NO_ID = /^(\s*|undefined|null)$/;

function ProjectPage() {
  const { t } = useTranslation();
  const has = useServerHas();
  const { id } = Route.useParams();
  const query = useGetProject(parseId(id) ?? 0);
  const hasId = !NO_ID.test(id);

  return (
    <RecordPage
      query={query}
      list={{ label: t('admin.projects.title'), link: { to: '/validation/projects' } }}
      kind={t('admin.projects.project')}
      notFoundText={t(hasId ? 'admin.projects.no_such' : 'admin.projects.no_id')}
      notFoundDialog={hasId && <NotFoundDialog id={parseId(id)} />}
      header={(detail) => ({
        title: t('admin.projects.heading', { name: detail.project.name }),
        detail: detail.project.url,
        status: <ProjectBadges project={detail.project} />,
        actions: <ProjectActions detail={detail} />,
        index: <SectionIndex sections={Object.values(sectionsOf(detail, has)).flat()} />,
      })}
    >
      {(detail) => <ProjectContent detail={detail} {...sectionsOf(detail, has)} />}
    </RecordPage>
  );
}

function ProjectContent({
  detail,
  main,
  wide,
}: {
  detail: ProjectDetail;
  main: Section[];
  wide: Section[];
}) {
  const { project } = detail;
  const owner = billedOwner(detail.projectUsers);
  return (
    <>
      <PinnedNotes kind="project" id={project.id} />
      <CardColumns>
        <CardStack>
          <Sections sections={main} />
        </CardStack>
        <CardStack>
          <GeneralCard project={project} />
          {owner && <OwnerCard project={project} owner={owner} />}
          <NotesCard kind="project" id={project.id} />
          {project.type === 'web' && <DomainsCard project={project} />}
          {project.type !== 'api' && <NoCreditsCard />}
        </CardStack>
      </CardColumns>
      <Sections sections={wide} />
    </>
  );
}

/** The sections beside the facts, and those whose tables need the page's whole width. */
function sectionsOf(detail: ProjectDetail, has: ReturnType<typeof useServerHas>) {
  const { project } = detail;
  const [isWeb, isApi] = [project.type === 'web', project.type === 'api'];
  const section = (label: TextKey, content: ReactNode): Section[] =>
    content ? [{ id: label, label: t(label), content }] : [];

  const main = [
    section(
      'app.global.overview',
      <CardStack>
        <StatusLine project={project} />
        {isWeb && <UsageMeters project={project} />}
        {isWeb && <PlanCards project={project} />}
        {isApi && <CreditsCard project={project} />}
      </CardStack>,
    ),
    section('admin.requests.usage', <ProjectUsageCard projectId={project.id} />),
    section('admin.settings.title', <SettingsCard detail={detail} />),
  ];
  const wide = [
    section('admin.keys.title', isApi && has('listApiKeys') && <ApiKeysCard project={project} />),
    section('admin.tariffs.title', <TariffsCard project={project} />),
    section(
      'admin.ledger.title',
      isApi && has('listCreditLedger') && <LedgerCard project={project} />,
    ),
    section('admin.team.title', <MembersCard detail={detail} />),
    section('admin.orders.title', <ProjectOrdersCard projectId={project.id} />),
    section('admin.requests.title', <RequestsCard project={project} />),
    section('admin.history.title', has('listProjectHistory') && <HistoryCard project={project} />),
  ];
  return { main: main.flat(), wide: wide.flat() };
}
