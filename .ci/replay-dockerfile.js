// Carries out the Dockerfile's instructions in plain folders, with this machine's Node in place of the base image.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import dockerignore from '@balena/dockerignore';
import { DockerfileParser } from 'dockerfile-ast';

function copyContext(folder) {
  const listing = execSync('git ls-files -z --cached --others --exclude-standard', { encoding: 'utf8' });
  const files = listing.split('\0').filter(existsSync);
  const kept = dockerignore({ ignorecase: false }).add(readFileSync('.dockerignore', 'utf8')).filter(files);
  for (const path of kept) cpSync(path, join(folder, path));
  return folder;
}

/** Where a path of the stage is on this machine. */
const locate = (stage, path) => join(stage.root, resolve(stage.workdir, path));
const wordsOf = (instruction) => instruction.getArguments().map((word) => word.getValue());

function copy(instruction, stage, roots) {
  const flag = (name) =>
    instruction
      .getFlags()
      .find((each) => each.getName() === name)
      ?.getValue();
  const words = wordsOf(instruction);
  const target = words.pop();
  for (const word of words) {
    const source = join(roots[flag('from') ?? 'context'], word);
    const intoFolder = statSync(source).isFile() && target.endsWith('/');
    const path = locate(stage, intoFolder ? join(target, basename(word)) : target);
    cpSync(source, path, { recursive: true, verbatimSymlinks: true });
    if (flag('chown')) stage.owners[path] = flag('chown');
  }
}

function setEnv(instruction, stage) {
  for (const property of instruction.getProperties()) {
    const parts = property.getValue().split(':');
    const moved = parts.map((part) => (part.startsWith('/') ? locate(stage, part) : part));
    stage.env[property.getName()] = moved.join(':').replace('$PATH', process.env.PATH);
  }
}

/** The shell form would put a shell between the signals and the bot, so only the JSON form is taken. */
const commandOf = (instruction, stage) =>
  JSON.parse(instruction.getArgumentsContent()).map((word) => (word.startsWith('/') ? locate(stage, word) : word));

const STEPS = {
  COPY: copy,
  ENV: setEnv,
  WORKDIR(instruction, stage) {
    stage.workdir = resolve(stage.workdir, instruction.getArgumentsContent());
    stage.cwd = locate(stage, '.');
    mkdirSync(stage.cwd, { recursive: true });
  },
  RUN(instruction, { cwd, env }) {
    execSync(instruction.getArgumentsContent(), { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
  },
  USER: (instruction, stage) => (stage.user = instruction.getArgumentsContent()),
  ENTRYPOINT: (instruction, stage) => (stage.entrypoint = commandOf(instruction, stage)),
  CMD: (instruction, stage) => (stage.cmd = commandOf(instruction, stage)),
  EXPOSE() {},
  VOLUME() {},
};

/** Returns the last stage. Absolute paths in its `env`, `entrypoint` and `cmd` point into its `root`. */
export function replayDockerfile(scratch) {
  const roots = { context: copyContext(join(scratch, 'context')) };
  let stage;
  for (const instruction of DockerfileParser.parse(readFileSync('Dockerfile', 'utf8')).getInstructions()) {
    console.log(instruction.getTextContent());
    const keyword = instruction.getKeyword();
    if (keyword === 'FROM') {
      const name = instruction.getBuildStage() ?? 'image';
      const root = (roots[name] = join(scratch, name));
      stage = { root, cwd: root, workdir: '/', env: {}, owners: {} };
    } else if (keyword in STEPS) STEPS[keyword](instruction, stage, roots);
    else throw new Error(`${keyword} cannot be replayed yet.`);
  }
  return stage;
}
