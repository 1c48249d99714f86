// Runs modules as Vitest does: the worker has made each into a function of what it may import.
import { requireModule } from './chunk-loader.ts';
import { COMPUTED_IMPORT, LEARNER_FILE, NO_SUCH_EXPORT } from './protocol.ts';

type Exports = Record<string, unknown>;
type Import = (specifier: unknown, wanted?: { importedNames?: string[] }) => Promise<Exports>;

/** In the order of the worker's `MODULE_PARAMETERS`. */
type Body = (
  exports: Exports,
  staticImport: Import,
  dynamicImport: Import,
  exportAll: (from: Exports) => void,
  meta: object,
) => Promise<void>;

const definitions = new Map<string, { body: Body; imports: Map<string, string> }>();
const instances = new Map<string, { exports: Exports; loaded?: Promise<void> }>();

/** `imports` pairs each specifier that the module may use with the id that it leads to. */
export function defineModule(id: string, imports: string, body: Body): void {
  definitions.set(id, { body, imports: new Map(JSON.parse(imports) as [string, string][]) });
}

/** Each test file gets its own instance of all that it imports. */
export function forgetModules(): void {
  instances.clear();
}

/** `importers` are the modules that wait for this one: in a cycle, it is handed over unfinished. */
export async function loadModule(
  id: string,
  importers: string[] = [],
): Promise<{ exports: Exports }> {
  const definition = definitions.get(id);
  if (!definition) return { exports: requireModule(id) as Exports };
  let instance = instances.get(id);
  if (!instance) {
    const exports = Object.create(null, { [Symbol.toStringTag]: { value: 'Module' } }) as Exports;
    instances.set(id, (instance = { exports }));
    const load = importer(definition.imports, [...importers, id]);
    const { body } = definition;
    instance.loaded = body(exports, load, load, (from) => exportAll(exports, from), {}).then(
      () => void Object.freeze(exports),
    );
  }
  if (!importers.includes(id)) await instance.loaded;
  return instance;
}

function importer(imports: Map<string, string>, importers: string[]): Import {
  return async (specifier, wanted) => {
    const id = imports.get(String(specifier));
    if (id === undefined) throw new Error(COMPUTED_IMPORT);
    const { exports } = await loadModule(id, importers);
    // What the learner has not exported is `undefined`, and fails only the tests that use it.
    const missing =
      id !== LEARNER_FILE && wanted?.importedNames?.find((name) => !(name in exports));
    if (missing && !importers.includes(id))
      throw new SyntaxError(`The module '${String(specifier)}' ${NO_SUCH_EXPORT} '${missing}'`);
    return exports;
  };
}

/** Copies the bindings without reading them: learner code must not read through a frame of ours. */
function exportAll(exports: Exports, from: Exports): void {
  for (const [name, binding] of Object.entries(Object.getOwnPropertyDescriptors(from))) {
    if (name !== 'default' && !(name in exports)) Object.defineProperty(exports, name, binding);
  }
}
