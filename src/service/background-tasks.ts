// The entry point of the background thread.
import { briefOf } from '../triage/model/brief.js';
import { takeTurn, turnsOf } from '../triage/triage.js';

const TASKS = { briefOf, takeTurn, turnsOf };

export default function runTask({ name, args }: { name: keyof typeof TASKS; args: unknown[] }): unknown {
  return Reflect.apply(TASKS[name], undefined, args);
}
