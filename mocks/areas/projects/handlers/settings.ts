import type { ProjectType } from '@/api/generated/model';
import {
  setAllowIframeBody,
  setAlternativeDomainsBody,
  setApiKeyLimitBody,
  setInternalProjectBody,
  setLearningModeBody,
  setProjectRenewalBody,
  updateExpiryPolicyBody,
} from '@/api/generated/zod/projects';
import { hasDomain, toDomain } from '@/lib/domains';

import { invalid } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import type { Records } from '../../../engine/records';
import { checkVersion, versionOf } from '../../../engine/versions';
import {
  getGetAlternativeDomainsMockHandler,
  getGetLearningModeMockHandler,
  getSetAllowIframeMockHandler,
  getSetAlternativeDomainsMockHandler,
  getSetApiKeyLimitMockHandler,
  getSetInternalProjectMockHandler,
  getSetLearningModeMockHandler,
  getSetProjectRenewalMockHandler,
  getUpdateExpiryPolicyMockHandler,
} from '../../../generated/projects/projects.msw';
import { keepPastTraffic } from '../../statistics/traffic/terms';
import { DEFAULT_POLICY, FREE_PLAN_CODE } from '../plans';

export function settingHandlers(call: Call) {
  const { store, id } = call;

  const domains = () => store.get('projects', id).alternativeDomains ?? [];

  function setFor(type: ProjectType, projectId: number, fields: Partial<Records['projects']>) {
    if (store.get('projects', projectId).type !== type) {
      throw invalid(
        ...Object.keys(fields).map((field) => ({ field, message: `is for ${type} projects only` })),
      );
    }
    store.update('projects', projectId, fields);
  }

  /** A domain that the project already has passes, so that an old clash cannot block other edits. */
  function requireFreeDomains(domains: string[]) {
    const project = store.get('projects', id);
    for (const [index, domain] of domains.entries()) {
      if (hasDomain(project, domain)) continue;
      const holder = store.all('projects').find((other) => hasDomain(other, domain));
      if (holder)
        throw invalid({
          field: `alternativeDomains.${index}`,
          code: 'domain_taken',
          message: `belongs to project ${holder.id}`,
        });
    }
  }

  return [
    getGetAlternativeDomainsMockHandler(() => ({
      alternativeDomains: domains(),
      version: versionOf(domains()),
    })),

    getSetAlternativeDomainsMockHandler(() => {
      const { alternativeDomains } = checkVersion(call.body(setAlternativeDomainsBody), domains());
      const index = alternativeDomains.findIndex((domain) => toDomain(domain) !== domain);
      if (index !== -1) {
        throw invalid({
          field: `alternativeDomains.${index}`,
          message: 'must be a domain in lower-case ASCII',
        });
      }
      requireFreeDomains(alternativeDomains);
      setFor('web', id, { alternativeDomains: [...new Set(alternativeDomains)] });
    }),

    getGetLearningModeMockHandler(() => ({
      learningMode: store.get('projects', id).learningMode ?? false,
    })),

    getSetLearningModeMockHandler(() => setFor('web', id, call.body(setLearningModeBody))),

    getSetAllowIframeMockHandler(() => setFor('web', id, call.body(setAllowIframeBody))),

    getSetApiKeyLimitMockHandler(() => {
      const { projectId, apiKeyLimit } = call.body(setApiKeyLimitBody);
      setFor('api', projectId, { apiKeyLimit });
    }),

    getSetInternalProjectMockHandler(() => {
      store.update('projects', id, call.body(setInternalProjectBody));
    }),

    getSetProjectRenewalMockHandler(() => {
      const { renewEnabled, renewalProducts } = call.body(setProjectRenewalBody);
      store.update('projects', id, { automaticRenewal: renewEnabled, renewalProducts });
    }),

    getUpdateExpiryPolicyMockHandler(() => {
      const { type, ownerId, expiryPolicy = DEFAULT_POLICY } = store.get('projects', id);
      const change = call.body(updateExpiryPolicyBody);
      if (change.afterExpiry === 'free' && type !== 'web') {
        throw invalid({ field: 'afterExpiry', message: 'can be free only for a web project' });
      }
      const hasFreePlan = store.all('products').some(({ code }) => code === FREE_PLAN_CODE);
      if (change.afterExpiry === 'free' && !hasFreePlan) {
        throw invalid({ field: 'afterExpiry', code: 'no_free_plan', message: 'needs a free plan' });
      }
      if (
        change.renewalCardId &&
        store.find('paymentProfiles', change.renewalCardId)?.customerId !== ownerId
      ) {
        throw invalid({ field: 'renewalCardId', message: "must be a card of the project's owner" });
      }
      keepPastTraffic(call, id);
      store.update('projects', id, { expiryPolicy: { ...expiryPolicy, ...change } });
    }),
  ];
}
