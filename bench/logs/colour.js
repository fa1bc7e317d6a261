const painter = (code) => (text) => `\x1b[${code}m${text}\x1b[0m`;

export const red = painter('38;5;1');
export const green = painter('38;5;2');
export const yellow = painter('38;5;3');
export const blue = painter('38;5;12');
export const dim = painter('2');
