import { HStack } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Project, ProjectDetail } from '@/api/generated/model';
import { RecordActions } from '@/components/actions/record-actions';
import { PROJECT_TYPE_LABELS } from '@/components/product-labels';
import { labelOf } from '@/i18n/labels';
import { Badge } from '@/ui/values/badge';

import { assignTariff, sellTo } from './project-actions';
import { removalActions, useRemovable } from './removal';

export function ProjectBadges({ project }: { project: Project }) {
  const { t } = useTranslation();
  return (
    <HStack gap="1.5">
      <Badge>{labelOf(PROJECT_TYPE_LABELS, project.type)}</Badge>
      {project.internal && <Badge color="blue">{t('admin.projects.internal')}</Badge>}
      {project.archivedAt && <Badge color="gray">{t('admin.projects.state.archived')}</Badge>}
    </HStack>
  );
}

export function ProjectActions({ detail }: { detail: ProjectDetail }) {
  const project = useRemovable(detail);
  return (
    <RecordActions
      record={project}
      name={project.name}
      actions={[sellTo, { ...assignTariff, tone: 'primary', key: 'A' }, ...removalActions]}
    />
  );
}
