import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const PURE = ['domain', 'paste', 'facts', 'knowledge', 'fixes', 'triage'];

/** The folders of src/ that each folder may import, besides domain. cli/ may import anything. */
const ARROWS = {
  domain: [],
  paste: [],
  facts: [],
  knowledge: [],
  fixes: [],
  triage: ['paste', 'facts', 'knowledge', 'fixes'],
  cluster: [],
  llm: [],
  store: [],
  service: [...PURE, 'store'],
  slack: ['service'],
};
const FOLDERS = [...Object.keys(ARROWS), 'cli'];

const layers = Object.entries(ARROWS).map(([folder, allowed]) => {
  const barred = FOLDERS.filter((other) => ![folder, 'domain', ...allowed].includes(other));
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^(\\.\\./)+((${barred.join('|')})/|index\\.js)`,
              message: `${folder}/ may not import that folder.`,
            },
          ],
        },
      ],
    },
  };
});

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['**/*.ts'], ignores: ['src/**'], extends: [tseslint.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  layers,
  {
    files: PURE.map((folder) => `src/${folder}/**`),
    ignores: ['src/knowledge/load/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'fetch', 'Date', 'performance', 'console'],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportDeclaration[source.value=/^node:(fs|net|http|os|child_process|process)/]',
          message: 'The core does no I/O.',
        },
      ],
    },
  },
);
