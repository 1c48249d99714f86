// {"line": 4}
const separators = `  `;
export function double() {
  throw new Error();
}
