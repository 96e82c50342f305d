import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { ControlSamples } from '@/features/style-guide/control-samples';
import { DataSamples } from '@/features/style-guide/data-samples';
import { FeedbackSamples } from '@/features/style-guide/feedback-samples';
import { FormSamples } from '@/features/style-guide/form-samples';
import { ThemeSamples } from '@/features/style-guide/theme-samples';
import { Page } from '@/ui/layout/page';
import { SectionIndex, Sections } from '@/ui/layout/sections';

export const Route = createFileRoute('/_app/admin/style-guide')({ component: StyleGuide });

function StyleGuide() {
  const { t } = useTranslation();
  const sections = [
    { id: 'controls', label: t('admin.style_guide.controls'), content: <ControlSamples /> },
    { id: 'forms', label: t('admin.style_guide.forms'), content: <FormSamples /> },
    { id: 'data', label: t('admin.style_guide.data'), content: <DataSamples /> },
    { id: 'feedback', label: t('admin.style_guide.feedback'), content: <FeedbackSamples /> },
    { id: 'theme', label: t('admin.shell.theme'), content: <ThemeSamples /> },
  ];

  return (
    <Page title={t('admin.style_guide.title')} index={<SectionIndex sections={sections} />}>
      <Sections sections={sections} />
    </Page>
  );
}
