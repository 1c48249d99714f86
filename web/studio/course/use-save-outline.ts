import type { CourseOutline, OutlineChange } from '../../../server/contract/index.ts';
import { useApiMutation } from '../../api/hooks.ts';

export interface OutlineSaver {
  /** Ignored while the last change is on its way, as it would conflict with it. */
  save(change: Partial<OutlineChange>, onSuccess?: () => void): void;
  error: Error | null;
  isPending: boolean;
  isSuccess: boolean;
  reset(): void;
}

export function useSaveOutline(course: string, outline: CourseOutline): OutlineSaver {
  const request = useApiMutation('saveOutline', { refresh: ['getOutline', 'getCourse'] });
  return {
    ...request,
    save(change, onSuccess) {
      if (request.isPending) return;
      request.mutate({ params: { course }, body: { ...outline, ...change } }, { onSuccess });
    },
  };
}
