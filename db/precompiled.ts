import { deepStrictEqual } from 'node:assert';
import { type Compilable, type CompiledQuery, SqliteQueryCompiler } from 'kysely';
import { giveWay } from './give-way.ts';
import type { Database } from './open-database.ts';
import { readAtOnce } from './read-at-once.ts';

export type Precompiled<Args, Row> = (db: Database, args: Args) => Promise<Row[]>;

type Values = Record<string, string | number | null>;
type Build<Args, Row> = (db: Database, args: Args) => Compilable<Row>;

/** Each of its parameters is either the name of an argument, or a constant. */
interface Template<Row> extends Omit<CompiledQuery<Row>, 'parameters'> {
  names: (string | undefined)[];
  constants: readonly unknown[];
}

/** Starts a parameter that stands for the argument whose name follows. */
const STAND_IN = '\0';

/**
 * For a query that runs on every autosave, or for each of many rows: Kysely takes longer to write
 * SQL than SQLite to run it. `build` is compiled with stand-ins, so it must only hand its arguments
 * on as values. To catch one that branches on them or changes them, the first call with each
 * pattern of empty arguments is also built for real, and throws if the two differ.
 */
export function precompiled<Args extends Values, Row>(
  build: Build<Args, Row>,
): Precompiled<Args, Row> {
  const queryFor = fromTemplate(build);
  return async (db, args) => (await db.executeQuery<Row>(queryFor(db, args))).rows;
}

/** As `precompiled`, and cheaper still, for a `select` of so few rows that it needs no pause. */
export function lookup<Args extends Values, Row>(build: Build<Args, Row>): Precompiled<Args, Row> {
  const queryFor = fromTemplate(build);
  return async (db, args) => {
    const query = queryFor(db, args);
    const rows = readAtOnce<Row>(db, query.sql, query.parameters);
    if (!rows) return (await db.executeQuery<Row>(query)).rows;
    await giveWay();
    return rows;
  };
}

function fromTemplate<Args extends Values, Row>(
  build: Build<Args, Row>,
): (db: Database, args: Args) => CompiledQuery<Row> {
  let template: Template<Row> | undefined;
  const checked = new Set<string>();
  return (db, args) => {
    template ??= templateOf(
      build(db, new Proxy(args, { get: (_, name) => STAND_IN + String(name) })),
    );
    const { sql, query, queryId, names, constants } = template;
    const parameters = names.map((name, at) => (name ? args[name] : constants[at]));
    let pattern = '';
    for (const name in args) pattern += args[name] ? 'x' : '-';
    if (!checked.has(pattern)) {
      const real = compile(build(db, args));
      const message = `A precompiled query depends on its arguments: ${real.sql}`;
      deepStrictEqual([sql, parameters], [real.sql, [...real.parameters]], message);
      checked.add(pattern);
    }
    return { sql, query, queryId, parameters };
  };
}

function templateOf<Row>(builder: Compilable<Row>): Template<Row> {
  const { parameters, ...compiled } = compile(builder);
  const names = parameters.map((value) =>
    typeof value === 'string' && value.startsWith(STAND_IN) ? value.slice(1) : undefined,
  );
  return { ...compiled, names, constants: parameters };
}

function compile<Row>(builder: Compilable<Row>): CompiledQuery<Row> {
  const { query, queryId } = builder.compile();
  return new OnePlanCompiler().compileQuery(query, queryId);
}

/**
 * Where the value of a `?` might suggest a better plan, SQLite parses and plans the statement again
 * at each run, for several times the cost of running it. It doesn't look at the value of a `+?`.
 * So write the condition of a partial index as a literal.
 */
class OnePlanCompiler extends SqliteQueryCompiler {
  protected override getCurrentParameterPlaceholder(): string {
    return '+?';
  }
}
