import { MutationObserver, type UseMutationOptions } from '@tanstack/react-query';

import { isOperationId } from '@/api/operations';
import { type Failure, repeatIfStale } from '@/lib/failure';

import type { RunContext } from './action';

/**
 * An action's `run` and `needs`, from a generated mutation. It uses the mutation's options and
 * not its hook, because an action is declared outside any component.
 */
export function mutates<Row, Answer, Variables>(
  getOptions: () => UseMutationOptions<Answer, Failure, Variables>,
  toVariables: (row: Row, context: RunContext) => NoInfer<Variables> | Promise<NoInfer<Variables>>,
) {
  const options = getOptions();
  const operation = String(options.mutationKey?.[0]);

  return {
    needs: isOperationId(operation) ? operation : undefined,
    run: (row: Row, context: RunContext) =>
      repeatIfStale(async () => {
        const variables = await toVariables(row, context);
        // Not cached, since an answer may hold a credential.
        const uncached = { ...options, gcTime: 0, onSuccess: context.onSuccess };
        return new MutationObserver(context.queryClient, uncached).mutate(variables);
      }),
  };
}

export const byId = ({ id }: { id: number }) => ({ id });

export const withReason = ({ id }: { id: number }, { reason }: RunContext) => ({
  id,
  data: { reason },
});
