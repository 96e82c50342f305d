import { Box } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

import QuestionDialog from '@/components/actions/question-dialog';
import { CardRow } from '@/components/record-page';
import { describeFailure } from '@/i18n/describe-failure';
import { sleep } from '@/lib/browser';
import { Failure } from '@/lib/failure';
import { Button } from '@/ui/controls/button';
import { Check } from '@/ui/controls/check';
import { ConflictDialog } from '@/ui/dialog/conflict-dialog';
import { DialogButton } from '@/ui/dialog/dialog-button';
import { FlashDialog } from '@/ui/dialog/flash-dialog';
import { ProcessingOverlay } from '@/ui/dialog/processing-overlay';
import UnsavedDialog from '@/ui/dialog/unsaved-dialog';
import { EmptyState } from '@/ui/feedback/empty-state';
import { LoadError } from '@/ui/feedback/load-error';
import { Notice } from '@/ui/feedback/notice';
import { ProgressBar } from '@/ui/feedback/progress-bar';
import { SkeletonRows } from '@/ui/feedback/query-content';
import { toastFailure } from '@/ui/feedback/toast';

import { pretend, Sample } from './sample';

const OUTAGE = new Failure('refused', 503);

export function FeedbackSamples() {
  const { t } = useTranslation();
  const text = t('admin.style_guide.hint');
  const question = {
    title: t('app.global.delete'),
    confirmLabel: t('app.global.delete'),

    children: text,
  };
  const dialogs: Record<string, (close: () => void) => ReactNode> = {
    ConfirmDialog: (close) => (
      <QuestionDialog
        {...question}
        asksReason={false}
        onConfirm={() => sleep(600)}
        onClose={close}
      />
    ),
    FormDialog: (close) => (
      <QuestionDialog
        {...question}
        asksReason
        onConfirm={() => Promise.reject(OUTAGE)}
        onClose={close}
      />
    ),
    ConflictDialog: (close) => (
      <ConflictDialog
        conflicts={[
          { name: 'limit', label: t('admin.settings.key_limit'), mine: '7', theirs: '9' },
        ]}
        onAnswer={close}
      />
    ),
    UnsavedDialog: (close) => (
      <UnsavedDialog leaveLabel={t('app.global.unsaved.leave')} onStay={close} onLeave={close} />
    ),
    FlashDialog: (close) => (
      <FlashDialog title={t('app.global.save')} text={text} onClose={close} />
    ),
  };

  return (
    <>
      <Sample name="Modal, Toaster">
        {Object.entries(dialogs).map(([name, dialog]) => (
          <DialogButton key={name} dialog={dialog}>
            {name}
          </DialogButton>
        ))}
        <Button onClick={pretend}>{t('admin.admin_logs.succeeded')}</Button>
        <Button onClick={() => toastFailure(t('app.global.not_saved'), OUTAGE, pretend)}>
          {t('admin.admin_logs.failed')}
        </Button>
      </Sample>
      <Sample name="Notice, ProgressBar">
        <Notice status="info">{text}</Notice>
        <Notice status="warning" title={t('admin.shell.connection_lost')}>
          {t('admin.shell.connection_lost_hint')}
        </Notice>
        <Box w="full">
          <ProgressBar value={3} max={8} label={t('admin.bulk.progress', { done: 3, total: 8 })} />
        </Box>
      </Sample>
      <CardRow>
        <Sample name="EmptyState" isFlush>
          <EmptyState
            title={t('admin.list.no_match')}
            description={t('admin.list.no_match_hint')}
          />
        </Sample>
        <Sample name="LoadError: 501" isFlush>
          <LoadError error={new Failure('unsupported')} onRetry={pretend} />
        </Sample>
      </CardRow>
      <OnRequest />
    </>
  );
}

/** Shown only on request, because screen readers announce these as they appear. */
function OnRequest() {
  const { t } = useTranslation();
  const [isShown, setShown] = useState(false);

  return (
    <>
      <Check checked={isShown} onChange={() => setShown(!isShown)}>
        {t('admin.style_guide.show_failures')}
      </Check>
      {isShown && (
        <>
          <Notice status="error" title={t('app.global.not_saved')}>
            {describeFailure(OUTAGE)}
          </Notice>
          <CardRow>
            <Sample name="LoadError: 503" isFlush>
              <LoadError error={OUTAGE} onRetry={pretend} />
            </Sample>
            <Sample name="SkeletonRows, ProcessingOverlay" isFlush>
              <SkeletonRows count={5} />
              <ProcessingOverlay />
            </Sample>
          </CardRow>
        </>
      )}
    </>
  );
}
