const LENGTH = 4;
const TABLE_BITS = 20;

/** Stops at the first fragment whose slot `visit` refuses. */
function everyFragment(text: string, visit: (slot: number) => boolean): boolean {
  let fragment = 0;
  for (let index = 0; index < text.length; index++) {
    fragment = (fragment << 8) | (text.charCodeAt(index) & 0xff);
    if (index >= LENGTH - 1 && !visit(Math.imul(fragment, 0x9e3779b1) >>> (32 - TABLE_BITS))) return false;
  }
  return true;
}

/** The hashes of every four characters in a row of a long text. One pass rules out most of a pack's literals. */
export class Fragments {
  private readonly seen = new Uint8Array(2 ** TABLE_BITS);

  constructor(text: string) {
    everyFragment(text, (slot) => Boolean((this.seen[slot] = 1)));
  }

  /** False only if the text does not hold the literal. */
  mayHold(literal: string): boolean {
    return everyFragment(literal, (slot) => this.seen[slot] === 1);
  }
}
