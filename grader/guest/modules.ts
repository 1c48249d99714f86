// Runs modules as Vitest does: the worker has made each into a function of what it may import.
import { requireModule } from './chunk-loader.ts';
import { watchMissing } from './missing-exports.ts';
import { COMPUTED_IMPORT, NO_SUCH_EXPORT } from './protocol.ts';
import { defineSpyable } from './realm/spyable.ts';
import { watch } from './watching.ts';

export type Exports = Record<string, unknown>;
type Import = (specifier: unknown, wanted?: { importedNames?: string[] }) => Promise<Exports>;

/** In the order of `PARAMETERS` in worker/module-form.ts. */
type Body = (
  exports: Exports,
  exportName: (name: string, binding: PropertyDescriptor) => void,
  exportAll: (from: Exports) => void,
  staticImport: Import,
  dynamicImport: Import,
  meta: object,
) => Promise<void>;

interface Definition {
  body: Body;
  imports: Map<string, string>;
}

interface Instance {
  exports: Exports;
  loaded?: Promise<void>;
  isSettled?: boolean;
  /** The modules that it is waiting for. */
  awaited: Set<string>;
}

/** What `vi.mock` has put in a module's place. */
interface Substitute {
  declaredIn: string;
  create(): Promise<Exports>;
  created?: Promise<Exports>;
  isCreating?: boolean;
}

export const substitutes = new Map<string, Substitute>();

const definitions = new Map<string, Definition>();
const instances = new Map<string, Instance>();

/** `imports` pairs each specifier that the module may use with the id that it leads to. */
export function defineModule(id: string, imports: string, body: Body): void {
  definitions.set(id, { body, imports: new Map(JSON.parse(imports) as [string, string][]) });
}

/** The tests have their own copy of a JSON file, and a mock stands for both. */
export function fileOf(id: string): string {
  return id.endsWith('?tests') ? id.slice(0, -'?tests'.length) : id;
}

export function isDefined(id: string): boolean {
  return definitions.has(id);
}

/** The module that a specifier leads to, unless it is a library. */
export function resolveFrom(importer: string, specifier: string): string | undefined {
  const id = definitions.get(importer)?.imports.get(specifier);
  return id !== undefined && definitions.has(id) ? id : undefined;
}

/** The names that a module exports, if it has loaded. */
export function exportedNames(id: string): string[] | undefined {
  const instance = instances.get(id);
  return instance?.isSettled ? Object.keys(instance.exports) : undefined;
}

/** Waits for the modules that are loading, and says whether there were any. */
export async function settleModules(): Promise<boolean> {
  const loading = [...instances.values()].filter(({ isSettled }) => !isSettled);
  await Promise.allSettled(loading.map(({ loaded }) => loaded));
  return loading.length > 0;
}

/** Each test file gets its own instance of all that it imports. */
export function forgetModules(): void {
  instances.clear();
}

/** The exports come wrapped, since one of them may be called `then`. */
export async function loadModule(id: string): Promise<{ exports: Exports }> {
  const instance = instances.get(id) ?? instantiate(id);
  await instance.loaded;
  return instance;
}

function instantiate(id: string): Instance {
  const { body, imports } = definitions.get(id) as Definition;
  const exports = emptyNamespace();
  const instance: Instance = { exports, awaited: new Set() };
  instances.set(id, instance);

  const load: Import = async (specifier, wanted) => {
    const target = imports.get(String(specifier));
    if (target === undefined) throw new Error(COMPUTED_IMPORT);
    if (!definitions.has(target)) return importLibrary(target, wanted?.importedNames);
    const substitute = substitutes.get(fileOf(target));
    // A factory, and the module that it builds on, get the original.
    const isMaker =
      substitute?.isCreating && (id === substitute.declaredIn || waitsFor(target, id));
    if (substitute && !isMaker) return (substitute.created ??= create(substitute));
    // In a cycle, a module is handed over unfinished.
    if (waitsFor(target, id)) return (instances.get(target) as Instance).exports;
    instance.awaited.add(target);
    try {
      return watchMissing((await loadModule(target)).exports, wanted?.importedNames);
    } finally {
      instance.awaited.delete(target);
    }
  };
  const run = async (): Promise<void> => {
    try {
      await body(
        exports,
        (name, binding) => defineExport(exports, name, binding),
        (from) => exportAll(exports, from),
        load,
        load,
        metaOf(id),
      );
      Object.freeze(exports);
    } finally {
      instance.isSettled = true;
    }
  };
  instance.loaded = run();
  return instance;
}

async function create(substitute: Substitute): Promise<Exports> {
  substitute.isCreating = true;
  try {
    return await substitute.create();
  } finally {
    substitute.isCreating = false;
  }
}

/** Shows an object as a module, so that learner code cannot change what it holds. */
export function toNamespace(source: object, onMissing?: (name: string) => never): Exports {
  const get = (target: Exports, name: string | symbol): unknown =>
    name in target || typeof name === 'symbol' || name === 'then'
      ? Reflect.get(target, name)
      : onMissing?.(name);
  const exports = new Proxy(emptyNamespace(), { get });
  for (const name of Object.keys(source))
    defineExport(exports, name, { get: () => Reflect.get(source, name) });
  return Object.freeze(exports);
}

function emptyNamespace(): Exports {
  return Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } }) as Exports;
}

function defineExport(exports: Exports, name: string, { get, value }: PropertyDescriptor): void {
  defineSpyable(exports, name, { get: get ?? (() => value), enumerable: true });
}

function waitsFor(id: string, other: string): boolean {
  return (
    id === other || [...(instances.get(id)?.awaited ?? [])].some((next) => waitsFor(next, other))
  );
}

/** As under Vitest, only a library must have each name: from a file, a missing one is `undefined`. */
function importLibrary(specifier: string, names: string[] = []): Exports {
  const exports = requireModule(specifier) as Exports;
  const missing = names.find((name) => !(name in exports));
  if (missing) throw new SyntaxError(`The module '${specifier}' ${NO_SUCH_EXPORT} '${missing}'`);
  return exports;
}

/** No file is there: the paths are only for code that builds on them. */
function metaOf(id: string): object {
  const filename = id.startsWith('../') ? id.slice(2) : `/exercise/${id}`;
  const dirname = filename.slice(0, filename.lastIndexOf('/'));
  return { url: `file://${filename}`, filename, dirname, env: {}, ...watch?.watchMeta() };
}

function exportAll(exports: Exports, from: Exports): void {
  for (const [name, binding] of Object.entries(Object.getOwnPropertyDescriptors(from))) {
    if (name !== 'default' && !(name in exports)) defineExport(exports, name, binding);
  }
}
