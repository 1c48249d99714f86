// Runs modules as Vitest does: the worker has made each into a function of what it may import.
import { requireModule } from './chunk-loader.ts';
import { COMPUTED_IMPORT, NO_SUCH_EXPORT } from './protocol.ts';

type Exports = Record<string, unknown>;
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
  /** The modules that it is waiting for. */
  awaited: Set<string>;
}

const definitions = new Map<string, Definition>();
const instances = new Map<string, Instance>();

/** `imports` pairs each specifier that the module may use with the id that it leads to. */
export function defineModule(id: string, imports: string, body: Body): void {
  definitions.set(id, { body, imports: new Map(JSON.parse(imports) as [string, string][]) });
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
  const exports = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } }) as Exports;
  const instance: Instance = { exports, awaited: new Set() };
  instances.set(id, instance);

  const load: Import = async (specifier, wanted) => {
    const target = imports.get(String(specifier));
    if (target === undefined) throw new Error(COMPUTED_IMPORT);
    if (!definitions.has(target)) return importLibrary(target, wanted?.importedNames);
    // In a cycle, a module is handed over unfinished.
    if (waitsFor(target, id)) return (instances.get(target) as Instance).exports;
    instance.awaited.add(target);
    try {
      return (await loadModule(target)).exports;
    } finally {
      instance.awaited.delete(target);
    }
  };
  instance.loaded = body(
    exports,
    (name, binding) => void Object.defineProperty(exports, name, binding),
    (from) => exportAll(exports, from),
    load,
    load,
    metaOf(id),
  ).then(() => void Object.freeze(exports));
  return instance;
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
  return { url: `file://${filename}`, filename, dirname, env: {} };
}

/** Copies the bindings without reading them: learner code must not read through a frame of ours. */
function exportAll(exports: Exports, from: Exports): void {
  for (const [name, binding] of Object.entries(Object.getOwnPropertyDescriptors(from))) {
    if (name !== 'default' && !(name in exports)) Object.defineProperty(exports, name, binding);
  }
}
