import type { ExerciseParams } from '../../server/contract/index.ts';
import type { Client } from './server-client.ts';

/** Saves these files over those of the draft. Null deletes one. */
export async function edit(
  client: Client,
  params: ExerciseParams,
  texts: Record<string, string | null>,
) {
  const { files } = await client.call('getStudioDraft', { params });
  const changes = Object.entries(texts).map(([path, to]) => ({
    path,
    from: files[path] ?? null,
    to,
  }));
  return client.call('saveStudioDraft', { params, body: { changes } });
}

export async function publish(
  client: Client,
  params: ExerciseParams,
  texts: Record<string, string | null> = {},
) {
  const { version } = await edit(client, params, texts);
  return client.call('publishExercise', { params, body: { version } });
}
