import { useTranslation } from 'react-i18next';

import type { Project } from '@/api/generated/model';
import { PROJECT_TYPE_LABELS } from '@/components/product-labels';
import { labelOf } from '@/i18n/labels';
import { customerAppUrl } from '@/lib/customer-app';
import { SectionCard } from '@/ui/layout/section-card';
import { CopyText } from '@/ui/values/copy-text';
import { Detail, Details } from '@/ui/values/details';
import { Anchor } from '@/ui/values/text';
import { ExternalLink, Time } from '@/ui/values/values';

export function GeneralCard({ project }: { project: Project }) {
  const { t } = useTranslation();
  return (
    <SectionCard title={t('admin.projects.general')}>
      <Details>
        <Detail label={t('app.global.name')}>{project.name}</Detail>
        <Detail label={t('app.global.id')}>
          <CopyText text={String(project.id)} />
        </Detail>
        <Detail label={t('admin.projects.type')}>
          {labelOf(PROJECT_TYPE_LABELS, project.type)}
        </Detail>
        {project.type === 'web' && (
          <Detail label={t('admin.projects.domain')}>
            <ExternalLink url={project.url} />
          </Detail>
        )}
        <Detail label={t('app.global.created')}>
          <Time value={project.created} />
        </Detail>
        <Detail label={t('admin.projects.customer_app')}>
          <Anchor href={customerAppUrl(`/projects/${project.id}`)} target="_blank" rel="noreferrer">
            {t('admin.projects.open_in_app')}
          </Anchor>
        </Detail>
      </Details>
    </SectionCard>
  );
}
