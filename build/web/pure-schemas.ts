import MagicString from 'magic-string';
import type { Plugin } from 'vite';

/**
 * Building a schema or a route looks like a side effect, so a page that needs one constant of a file
 * would download and build all the rest. This lets the bundler drop whatever nothing uses.
 */
export function pureSchemas(): Plugin {
  return {
    name: 'pure-schemas',
    transform: {
      filter: { id: /\/(server\/contract|grader\/schemas)\/[\w.-]+\.ts$/ },
      handler(code) {
        const edits = new MagicString(code);
        for (const statement of this.parse(code).body) {
          const node = 'declaration' in statement ? statement.declaration : statement;
          if (node?.type !== 'VariableDeclaration') continue;
          for (const { init } of node.declarations) {
            if (init?.type !== 'CallExpression' && init?.type !== 'ObjectExpression') continue;
            edits.prependLeft(init.start, '/* @__PURE__ */ (() => (').appendRight(init.end, '))()');
          }
        }
        return { code: edits.toString(), moduleSideEffects: false };
      },
    },
  };
}
