import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { download, type ApiRequest } from '../api/client.ts';
import { saveFile } from '../ui/save-file.ts';

/** Calls a route that answers with a CSV, and saves it under this name. */
export function useDownload<Name extends 'exportMarks' | 'issueClaimLinks'>(
  name: Name,
  fileName: string,
): UseMutationResult<void, Error, ApiRequest<Name>> {
  return useMutation({
    mutationFn: async (request) => saveFile(`${fileName}.csv`, await download(name, request)),
  });
}
