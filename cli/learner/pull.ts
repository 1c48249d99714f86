import { join, relative, resolve } from 'node:path';
import { type ExerciseParams, slugSchema } from '../../server/contract/index.ts';
import { Stop } from '../run-program.ts';
import { printableLine } from '../terminal/printable.ts';
import { findFolder, folderAt, placeIn, requireFolder } from './folder.ts';
import { signedInSite, type Site } from './site.ts';
import { speak, systemLanguage, words } from './words/index.ts';
import { writeProject } from './write-project.ts';

export interface PullOptions {
  site?: string;
  language?: string;
  assignment?: string;
  wholeAssignment?: boolean;
}

interface Wanted extends ExerciseParams {
  assignment?: number;
  language?: string;
}

export async function pull(
  name: string | undefined,
  dir: string | undefined,
  options: PullOptions,
): Promise<void> {
  speak(options.language);
  const params = name === undefined ? requireFolder('.').link : parseName(name);
  const { course, slug } = params;
  const around = dir === undefined ? findFolder('.') : undefined;
  const isInside = around?.link.course === course && around.link.slug === slug;
  // One exercise inside another would have its tests run with the other's.
  const parent = dir ?? (around ? join(around.root, '..') : '.');
  const root = isInside ? around.root : resolve(dir ?? join(parent, slug));
  const known = folderAt(root)?.link;
  const language = options.language ?? known?.language ?? around?.link.language;
  speak(language);
  const site = signedInSite(options.site ?? known?.site);
  const assignment = options.assignment ? parseId(options.assignment) : known?.assignment;
  const wanted = { course, slug, assignment, language };

  if (!options.wholeAssignment) return pullOne(site, wanted, root);
  const all = await listAssigned(site, wanted);
  for (const one of all) {
    const hasNamesake = all.some((other) => other !== one && other.slug === one.slug);
    const folder = hasNamesake ? `${one.course}-${one.slug}` : one.slug;
    await pullOne(site, one, placeIn(resolve(parent), folder));
  }
}

async function pullOne(site: Site, wanted: Wanted, root: string): Promise<void> {
  const { course, slug, assignment } = wanted;
  const known = folderAt(root)?.link;
  if (known && (known.course !== course || known.slug !== slug)) {
    throw new Stop(words.holdsAnother(root, `${known.course}/${known.slug}`));
  }
  const language = wanted.language ?? known?.language ?? systemLanguage();
  const request = { params: { course, slug }, query: { assignment, language } };
  const project = await site.call('getProject', request);
  // The site may call itself by another address than the one that has our token.
  const link = { ...project.link, site: site.origin, course, slug };
  const { notes, needsInstall } = writeProject(root, { ...project, link });

  const pulled = words.pulled(`${course}/${slug}`, relative('.', root));
  for (const line of [needsInstall ? `${pulled} ${words.install}` : pulled, ...notes]) {
    console.log(printableLine(line));
  }
}

async function listAssigned(site: Site, wanted: Wanted): Promise<Wanted[]> {
  const query = { assignment: wanted.assignment };
  const { assignment } = await site.call('getExercise', { params: wanted, query });
  if (!assignment || assignment.preview) {
    throw new Stop(words.notAssigned(wanted.slug));
  }
  const { assignments } = await site.call('listCoursework', {
    params: { class: assignment.class.id },
  });
  const { exercises = [] } = assignments.find(({ id }) => id === assignment.id) ?? {};
  return exercises.map(({ course, slug }) => ({
    ...wanted,
    course,
    slug,
    assignment: assignment.id,
  }));
}

function parseName(name: string): ExerciseParams {
  const [, course, slug] = /^([^/]+)\/([^/]+)\/?$/.exec(name) ?? [];
  if (course && slug && slugSchema.safeParse(slug).success) return { course, slug };
  throw new Stop(words.badExercise);
}

function parseId(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new Stop(words.badAssignment);
}
